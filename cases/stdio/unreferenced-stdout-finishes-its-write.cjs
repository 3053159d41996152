// claim: A blocked write holds the process even when stdout is unreferenced.
// rules: STDIO-3
// needs: buffer, child-process, fs, immediates, process, stdio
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
  const child = spawnChild('ignore', 'pipe');
  blockUntil('blocked');
  let bytes = 0;
  child.stdout.on('data', (chunk) => {
    bytes += chunk.length;
  });
  child.on('close', () => console.log(bytes));
} else {
  process.stdout.unref();
  process.stdout.write(Buffer.alloc(4 << 20));
  setImmediate(mark, 'blocked');
}
