// claim: Messages posted to two ports in turn arrive grouped by port.
// rules: PORT-2
// needs: ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
let firstServed;
let received = 0;
for (const port of [port1, port2]) {
  port.on('message', (n) => {
    if (++received === 1) firstServed = port;
    console.log(`${port === firstServed ? 'one' : 'the other'} port: ${n}`);
    if (received === 4) port.close();
  });
}
for (const n of [1, 2]) {
  port1.postMessage(n);
  port2.postMessage(n);
}
