// claim: end() on a piped stdout finishes, and the reader gets the end while the process lives on.
// rules: STDIO-5
// needs: child-process, fs, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

const mark = (file) => fs.writeFileSync(file, '');

async function marked(file) {
  while (!fs.existsSync(file)) await new Promise((resolve) => setTimeout(resolve, 2));
}

if (process.argv[2] !== 'child') {
  const child = spawnChild('ignore', 'pipe').on('exit', showNotes);
  child.stdout.resume().on('end', () => {
    console.log('end');
    mark('seen');
  });
} else {
  process.stdout.end('text', () => note('finished'));
  marked('seen');
}
