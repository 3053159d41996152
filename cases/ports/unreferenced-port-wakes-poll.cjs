// claim: An unreferenced port still gets its message while a far timer keeps the loop alive.
// rules: LOOP-9
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
const timer = setTimeout(() => console.log('far timer'), 1e8);
port2.on('message', () => {
  console.log('message');
  clearTimeout(timer);
});
port2.unref();
setImmediate(() => port1.postMessage(0));
