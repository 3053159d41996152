// claim: Without an error listener, EPIPE is an uncaught exception and not a signal.
// rules: STDIO-4
// needs: child-process, fs, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (process.argv[2] !== 'child') {
  const child = spawnChild('ignore', 'pipe', 'ignore').on('exit', (code, signal) =>
    console.log(code, signal),
  );
  child.stdout.on('close', () => mark('closed')).destroy();
} else {
  blockUntil('closed');
  process.stdout.write('text');
}
