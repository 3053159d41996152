// claim: After a port's close listener, its overdue timer runs before its immediate.
// rules: CLOSE-1, IMM-3
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const { port1 } = new MessageChannel();
port1.on('close', () => {
  console.log('close');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
});
port1.close();
