const fs = require('node:fs');

const fanOut = 10;
const content = 'x'.repeat(1000);
const root = `${settings.fixtures}/tree-${settings.size}`;

function makeTree(folder, files) {
  fs.mkdirSync(folder);
  for (let index = 0; index < Math.min(files, fanOut); index++) {
    if (files <= fanOut) fs.writeFileSync(`${folder}/${index}`, content);
    else makeTree(`${folder}/${index}`, Math.floor((files + index) / fanOut));
  }
}

// One folder at a time, with all of its files at once. Returns the count of bytes.
async function walk(folder) {
  const entries = await fs.promises.readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  const contents = await Promise.all(
    files.map(({ name }) => fs.promises.readFile(`${folder}/${name}`)),
  );
  let size = contents.reduce((sum, each) => sum + each.length, 0);
  for (const entry of entries) {
    if (entry.isDirectory()) size += await walk(`${folder}/${entry.name}`);
  }
  return size;
}

if (!fs.existsSync(root)) {
  makeTree('tree', settings.size);
  fs.renameSync('tree', root);
}

const begun = { at: performance.now(), cpuNs: cpuNs() };
walk(root).then((size) => {
  check(size === settings.size * content.length, 'it did not read every file');
  report({ time: (performance.now() - begun.at) * 1e6, cpu: cpuNs() - begun.cpuNs });
});
