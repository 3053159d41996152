// claim: stdin holds the loop again when it is resumed, in the same tick as the pause or later, and loses no input.
// rules: STDIO-1
// needs: child-process, fs, immediates, process, stdio, timer-objects
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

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
    child.stdin.write('text', () => mark('written'));
  })();
} else {
  (async () => {
    const { stdin } = process;
    stdin.on('data', (chunk) => {
      console.log('data', String(chunk));
      stdin.destroy();
    });
    await turn();
    stdin.pause().resume();
    await held();
    console.log('held after a short pause');
    stdin.pause();
    await event(process, 'beforeExit');
    console.log('released');
    mark('paused');
    blockUntil('written');
    stdin.resume();
  })();
}
