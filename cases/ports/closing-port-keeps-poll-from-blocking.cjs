// claim: A closing port keeps poll from waiting for a far timer.
// rules: LOOP-8
// needs: ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
const timer = setTimeout(() => console.log('far timer'), 1e8);
port1.on('close', () => {
  console.log('close');
  clearTimeout(timer);
});
setTimeout(() => port1.close(), 10);
