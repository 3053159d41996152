// claim: spawn is emitted before a message, even one that is already waiting.
// rules: FORK-1
// needs: child-process, fork, fs, process
// tier: documented
// cites: node:child_process#event-spawn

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
  forkChild()
    .on('spawn', say('spawn'))
    .on('message', (text) => console.log(text));
  blockUntil('sent');
} else {
  process.send('message', () => mark('sent'));
}
