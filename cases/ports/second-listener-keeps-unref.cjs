// claim: A second message listener does not undo unref().
// rules: PORT-1
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.on('message', () => {});
port1.unref();
port1.on('message', () => {});
console.log(`hasRef: ${port1.hasRef()}`);
port1.close();
