// claim: A port closed in a timer closes after the next check phase, and before a new overdue timer.
// rules: CLOSE-1
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const { port1 } = new MessageChannel();
port1.on('close', () => console.log('close'));
setTimeout(() => {
  port1.close();
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
}, 1);
