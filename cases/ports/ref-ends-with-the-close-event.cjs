// claim: A closed port has its reference through the immediates, and has lost it in its close event.
// rules: PORT-3
// needs: immediates, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.ref();
port1.on('close', () => console.log(`close: ${port1.hasRef()}`));
setImmediate(() => console.log(`immediate: ${port1.hasRef()}`));
port1.close();
