// claim: A message posted by the entry script arrives after its ticks and before its immediates.
// rules: PORT-1, LOOP-1
// needs: next-tick, immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
port1.postMessage(0);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
