// claim: Finished pool work is delivered before a message that was posted earlier.
// rules: PORT-1, POLL-5
// needs: ports, fs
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
port2.once('message', () => console.log('message'));
port1.postMessage(0);
fs.stat('.', () => console.log('stat'));
finishPoolWork();
