// claim: process.exit() ends the process with a write unfinished, whose callback never runs.
// rules: STDIO-3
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

if (process.argv[2] !== 'child') {
  const child = spawnChild('ignore', 'pipe');
  blockUntil('notes');
  child.stdout.resume();
  child.on('close', showNotes);
} else {
  process.stdout.write(Buffer.alloc(4 << 20), () => note('written'));
  process.on('exit', () => note('exit'));
  process.exit();
}
