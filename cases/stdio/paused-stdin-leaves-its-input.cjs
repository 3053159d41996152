// claim: Input that comes after stdin is paused stays in the pipe, for a child that inherits it.
// rules: STDIO-1
// needs: child-process, fs, immediates, process, stdio
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

async function marked(file) {
  while (!fs.existsSync(file)) await new Promise((resolve) => setTimeout(resolve, 2));
}

if (process.argv[2] !== 'child') {
  (async () => {
    const child = spawnChild('pipe', 'inherit');
    await marked('paused');
    child.stdin.end('text\n', () => mark('written'));
  })();
} else {
  (async () => {
    process.stdin.on('data', say('taken'));
    await turn();
    process.stdin.pause();
    mark('paused');
    blockUntil('written');
    await turn();
    await turn();
    childProcess.spawn('cat', { stdio: 'inherit' });
  })();
}
