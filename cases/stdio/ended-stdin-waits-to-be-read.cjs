// claim: Input that has ended is kept, with its end, until stdin is read.
// rules: STDIO-2
// needs: child-process, fs, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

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
  (async () => {
    process.stdin.on('end', () => console.log('end'));
    blockUntil('ended');
    await event(process, 'beforeExit');
    console.log('reading');
    process.stdin.on('data', (chunk) => console.log('data', String(chunk)));
  })();
}
