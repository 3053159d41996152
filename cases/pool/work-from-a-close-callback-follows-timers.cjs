// claim: Made ready in a close callback, an overdue timer runs first, then finished work, then an immediate.
// rules: LOOP-1
// needs: immediates, ports, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

const { port1 } = new MessageChannel();
port1.on('close', () => {
  setImmediate(() => console.log('immediate'));
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  setTimeout(() => console.log('timer'), 1);
  spin(5);
});
port1.close();
