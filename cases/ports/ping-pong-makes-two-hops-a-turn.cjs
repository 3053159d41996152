// claim: Two ports that answer each other exchange two messages a turn.
// rules: PORT-2
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
for (const port of [port1, port2]) {
  port.on('message', (hop) => {
    console.log(`hop ${hop}`);
    if (port === port1) setImmediate(() => console.log('immediate'));
    if (hop < 6) port.postMessage(hop + 1);
    else port.close();
  });
}
port2.postMessage(1);
