// claim: An error from flush goes to the callback of end, and gives error and close without end or finish.
// rules: STREAM-6
// needs: immediates, node-streams
// tier: stable

const { Transform } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const step = new Transform({ flush: (done) => setImmediate(done, new Error('failed')) }).resume();
for (const name of ['finish', 'end', 'close']) step.on(name, () => console.log(name));
step.on('error', (error) => console.log('error', error.code ?? error.message));
step.end(outcome('callback'));
