// claim: Setting onmessage to null takes away the reference that the handler gave.
// rules: PORT-1
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.onmessage = () => {};
console.log(`with a handler: ${port1.hasRef()}`);
port1.onmessage = null;
console.log(`without: ${port1.hasRef()}`);
port1.close();
