// claim: Messages that arrive together are ticks of one drain, so the ticks and promises of the first follow the second.
// rules: FORK-1
// needs: child-process, fork, fs, next-tick, process
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const say = (text) => () => console.log(text);

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (process.argv[2] !== 'child') {
  const child = forkChild();
  child.on('message', (text) => {
    console.log(text);
    Promise.resolve().then(say(`promise of ${text}`));
    process.nextTick(say(`tick of ${text}`));
  });
  blockUntil('sent');
} else {
  process.send('first');
  process.send('second', () => mark('sent'));
}
