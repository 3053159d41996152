// claim: Each write to a stdout without a reader gives EPIPE to its callback, then error and close, and the process goes on.
// rules: STDIO-4
// needs: child-process, fs, immediates, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const turn = () => new Promise((resolve) => setImmediate(resolve));

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (process.argv[2] !== 'child') {
  const child = spawnChild('ignore', 'pipe').on('exit', showNotes);
  child.stdout.on('close', () => mark('closed')).destroy();
} else {
  (async () => {
    blockUntil('closed');
    process.stdout
      .on('error', (error) => note(`error ${error.code}`))
      .on('close', () => note('close'));
    for (let round = 0; round < 2; round++) {
      process.stdout.write('text', (error) => note(`callback ${error.code}`));
      note('returned');
      await turn();
    }
  })();
}
