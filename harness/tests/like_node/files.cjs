// Each fs call in its three forms: its result or error, and the turns that it took.
const fs = require('node:fs');

function shown(value) {
  if (value instanceof Error)
    return [value.message, value.code, value.errno, value.syscall, value.path, value.dest];
  if (value instanceof fs.Stats)
    return [value.isFile() && value.size, value.isSymbolicLink(), value.mode & 0o700];
  if (value instanceof fs.Dirent) return [value.parentPath, value.name, value.isDirectory()];
  if (Array.isArray(value)) return value.map(shown);
  if (value?.length > 200) return value.length;
  return typeof value === 'string' ? value.replace(process.cwd(), '') : value;
}

// A turn in which the pool has nothing to deliver says nothing, so submissions are counted: the
// pool has one thread, and a marker that always resubmits gets one trip for each of theirs.
function countingTrips(start) {
  return new Promise((resolve) => {
    let trips = 0;
    let outcome;
    const mark = () =>
      outcome ? resolve([trips, ...outcome]) : fs.access('.', () => mark(trips++));
    start((...results) => {
      outcome = results;
    });
    mark();
  });
}

const forms = {
  sync: async (name, args) => [0, null, fs[`${name}Sync`](...args)],
  callback: (name, args) => countingTrips((done) => fs[name](...args, done)),
  promise: (name, args) =>
    countingTrips((done) => fs.promises[name](...args).then((result) => done(null, result), done)),
};

const calls = [
  ['writeFile', 'a', 'één'],
  ['appendFile', 'a', '6869', 'hex'],
  ['readFile', 'a', 'utf8'],
  ['writeFile', 'a', 'x', { flag: 'wx' }],
  ['writeFile', 'empty', ''],
  ['readFile', 'empty'],
  ['writeFile', 'large', Buffer.alloc(1300000), { flush: true }],
  ['readFile', 'large'],
  ['readFile', 'large', 'latin1'],
  ['readFile', 'missing'],
  ['readFile', '.'],
  ['readFile', 'a\0'],
  ['readFile', 'a', 'nonsense'],
  ['writeFile', 'a', 5],
  ['truncate', 'large', 10],
  ['stat', 'large'],
  ['stat', 'a/b'],
  ['stat', null],
  ['mkdir', 'd/e/f'],
  ['mkdir', 'd/e/f', { recursive: true }],
  ['mkdir', 'd/e', { recursive: true }],
  ['mkdir', 'a', { recursive: true }],
  ['mkdir', 'd/g h'],
  ['copyFile', 'a', 'd/e/copy'],
  ['copyFile', 'a', 'd/e/copy', fs.constants.COPYFILE_EXCL],
  ['rename', 'missing', 'b'],
  ['symlink', 'd/e', 'link'],
  ['lstat', 'link'],
  ['readlink', 'link'],
  ['realpath', 'link/copy'],
  ['link', 'a', 'hard'],
  ['chmod', 'hard', '400'],
  ['stat', 'a'],
  ['utimes', 'a', 1, 2],
  ['access', 'missing'],
  ['readdir', '.'],
  ['readdir', 'd', { withFileTypes: true }],
  ['readdir', 'd', { recursive: true }],
  ['readdir', 'a'],
  ['rmdir', 'd'],
  ['rm', 'd'],
  ['rm', 'missing'],
  ['rm', 'missing', { force: true }],
  ['rm', 'd', { recursive: true }],
  ['unlink', 'link'],
  ['open', 'a', 'nonsense'],
  ['readdir', '.'],
];

async function useHandle() {
  const handle = await fs.promises.open('handle', 'w+');
  console.log({ ...(await handle.write('abcdef')) });
  console.log({ ...(await handle.read(Buffer.alloc(4), 1, 2, 3)) });
  await handle.writeFile(['g', Buffer.from('h')]);
  const order = [];
  await Promise.all([
    handle.stat().then(() => order.push('stat')),
    handle.close().then(() => order.push('close')),
  ]);
  console.log(order, handle.fd, fs.readFileSync('handle', 'utf8'));
  await handle.stat().catch((error) => console.log(shown(error)));
  for await (const part of fs.createReadStream('handle', { start: 1, end: 5, highWaterMark: 2 })) {
    console.log(part);
  }
}

async function main() {
  for (const [form, run] of Object.entries(forms)) {
    fs.mkdirSync(form);
    process.chdir(form);
    for (const [name, ...args] of calls) {
      const [trips, error, result] = await run(name, args).catch((thrown) => ['thrown', thrown]);
      console.log(form, name, trips, JSON.stringify(shown(error ?? result)));
    }
    process.chdir('..');
  }
  await useHandle();
}

main();
