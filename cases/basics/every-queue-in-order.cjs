// claim: One program visits every queue: script, tick, microtask, timer, I/O, immediate, close, exit.
// rules: LOOP-1
// needs: next-tick, immediates, process, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const { port1, port2 } = new MessageChannel();
process.on('exit', () => console.log('8 exit'));
port2.on('close', () => console.log('7 close'));
port2.on('message', () => {
  console.log('5 I/O');
  setImmediate(() => console.log('6 immediate'));
  port2.close();
});
port1.postMessage('ready');
setTimeout(() => console.log('4 timer'), 1);
Promise.resolve().then(() => console.log('3 microtask'));
process.nextTick(() => console.log('2 tick'));
console.log('1 script');
spin(3);
