// claim: stdin that is paused in the listener of its last data still emits end.
// rules: STDIO-2
// needs: child-process, fs, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const say = (text) => () => console.log(text);

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (process.argv[2] !== 'child') {
  spawnChild('pipe', 'inherit').stdin.end('text', () => mark('ended'));
} else {
  blockUntil('ended');
  process.stdin.on('data', () => process.stdin.pause()).on('end', say('end'));
}
