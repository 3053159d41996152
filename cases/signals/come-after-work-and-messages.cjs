// claim: A signal is heard after pool results and messages, even those that became ready later.
// rules: POLL-3
// needs: immediates, process, ports, fs, signals
// tier: stable
// env: UV_THREADPOOL_SIZE=1
// events: stat | message | signal | immediate
// before: stat < signal < immediate
// before: message < signal
const fs = require('fs');
const { MessageChannel } = require('worker_threads');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.on('SIGUSR2', () => console.log('signal'));
const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
setImmediate(() => {
  process.kill(process.pid, 'SIGUSR2');
  port1.postMessage(0);
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  setImmediate(() => console.log('immediate'));
});
