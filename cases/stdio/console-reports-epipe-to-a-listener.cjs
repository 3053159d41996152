// claim: When the console writes to a pipe without a reader, the stream's error listener gets EPIPE.
// rules: STDIO-4
// needs: child-process, fs, process
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

if (process.argv[2] !== 'child') {
  const stdio = ['ignore', 'inherit', 'pipe'];
  const child = childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });
  child.on('exit', (code) => console.log('exit', code));
  child.stderr.on('close', () => fs.writeFileSync('closed', '')).destroy();
} else {
  blockUntil('closed');
  process.stderr.on('error', (error) => console.log('error', error.code));
  console.error('text');
}
