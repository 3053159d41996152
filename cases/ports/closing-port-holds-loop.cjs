// claim: Closing even an unreferenced port in beforeExit revives the loop for its close event.
// rules: LOOP-7
// needs: process, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.unref();
port1.on('close', () => console.log('close'));
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => port1.close());
