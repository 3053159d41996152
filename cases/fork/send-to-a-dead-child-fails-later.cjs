// claim: A send to a child whose death the parent has not yet seen reports its error from a tick.
// rules: FORK-2
// needs: child-process, fork, fs, next-tick, process, signals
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
  child.on('error', say('error event'));
  blockUntil('closed');
  child.send('text', (error) => console.log('callback', error.code));
  child.send('text');
  process.nextTick(say('tick'));
  console.log('returned');
} else {
  fs.closeSync(process.channel.fd);
  mark('closed');
  process.kill(process.pid, 'SIGKILL');
}
