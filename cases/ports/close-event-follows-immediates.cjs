// claim: A port's close event comes after that turn's immediates and before the next turn's.
// rules: PORT-3, CLOSE-1
// needs: next-tick, immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.on('close', () => console.log('close'));
port1.close();
process.nextTick(() => console.log('tick'));
setImmediate(() => {
  console.log('first immediate');
  setImmediate(() => console.log('second immediate'));
});
