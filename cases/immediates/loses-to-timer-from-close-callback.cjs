// claim: From a close callback, an overdue timer runs before an immediate.
// rules: IMM-3
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const { port1 } = new MessageChannel();
port1.on('close', () => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timer'), 1);
  spin(3);
});
port1.close();
