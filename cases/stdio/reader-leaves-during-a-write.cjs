// claim: A blocked write fails, ahead of error, when the reader goes away.
// rules: STDIO-4
// needs: buffer, child-process, fs, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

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
  blockUntil('blocked');
  child.stdout.destroy();
} else {
  process.stdout.on('error', () => note('error'));
  process.stdout.write(Buffer.alloc(4 << 20), (error) => note(`callback failed ${Boolean(error)}`));
  mark('blocked');
}
