// claim: A port closed in an immediate closes in the same turn, before an overdue timer.
// rules: CLOSE-2, LOOP-1
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const { port1 } = new MessageChannel();
port1.on('close', () => console.log('close'));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  port1.close();
  spin(5);
});
