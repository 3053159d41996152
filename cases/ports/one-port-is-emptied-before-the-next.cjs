// claim: Messages posted to two ports in turn arrive grouped by port.
// rules: PORT-1, PORT-2
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
for (const port of [port1, port2]) port.on('message', (text) => console.log(text)).unref();
for (const n of [1, 2]) {
  port1.postMessage(`to port2: ${n}`);
  port2.postMessage(`to port1: ${n}`);
}
setImmediate(() => console.log('immediate'));
