// claim: Work that finishes during a message listener waits a turn, since the pool was served before the ports.
// rules: POLL-5
// needs: immediates, ports, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');
const { MessageChannel } = require('worker_threads');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

const { port1, port2 } = new MessageChannel();
port2.once('message', () => {
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  setImmediate(() => console.log('immediate'));
});
port1.postMessage(0);
