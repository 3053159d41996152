// claim: A listener's message to a younger port arrives in the same poll; one to an older port waits a turn.
// rules: POLL-5
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const [older, middle, younger] = [0, 1, 2].map(() => new MessageChannel());
older.port2.once('message', () => console.log('older port'));
younger.port2.once('message', () => console.log('younger port'));
middle.port2.once('message', () => {
  setImmediate(() => console.log('immediate'));
  older.port1.postMessage(0);
  younger.port1.postMessage(0);
});
middle.port1.postMessage(0);
