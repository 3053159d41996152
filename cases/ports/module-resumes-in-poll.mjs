// claim: A module that awaits a message goes on inside poll, ahead of an immediate set before the wait.
// rules: PORT-1
// needs: immediates, esm, ports
// tier: quirk
import { MessageChannel } from 'node:worker_threads';

const { port1, port2 } = new MessageChannel();
setImmediate(() => console.log('immediate'));
port1.postMessage(0);
await new Promise((resolve) => port2.once('message', resolve));
console.log('resumed');
