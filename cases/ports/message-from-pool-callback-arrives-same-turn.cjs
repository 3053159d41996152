// claim: A message posted by a pool callback arrives in the same poll, since ports are served after the pool.
// rules: POLL-5
// needs: immediates, ports, fs
// tier: quirk
const fs = require('fs');
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
fs.stat('.', () => {
  setImmediate(() => console.log('immediate'));
  port1.postMessage(0);
});
