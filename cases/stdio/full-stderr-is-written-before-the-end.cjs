// claim: Writes behind a blocked one on stderr arrive in order before the process ends by itself.
// rules: STDIO-3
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
  const child = spawnChild('ignore', 'ignore', 'pipe');
  blockUntil('returned');
  let text = '';
  child.stderr.on('data', (chunk) => {
    text += chunk;
  });
  child.on('close', (code) => console.log(code, text.length, text.slice(-3)));
} else {
  process.stderr.write('.'.repeat(4 << 20));
  process.stderr.write('a');
  process.stderr.write('b');
  process.exitCode = 2;
  mark('returned');
}
