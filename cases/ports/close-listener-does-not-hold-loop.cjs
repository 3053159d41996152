// claim: A port with only a close listener does not hold the process.
// rules: PORT-1
// needs: process, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.on('close', () => {});
process.on('beforeExit', () => console.log('beforeExit'));
