// claim: Removing a port's last listener releases it, even after a call of ref().
// rules: PORT-1
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
const listener = () => {};
port1.ref();
port1.on('message', listener);
port1.off('message', listener);
console.log(`referenced: ${port1.hasRef()}`);
port1.close();
