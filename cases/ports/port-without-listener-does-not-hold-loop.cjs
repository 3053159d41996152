// claim: A port with a waiting message but no listener does not keep the loop alive.
// rules: LOOP-7
// needs: process, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.postMessage(0);
process.on('exit', () => console.log('exit'));
