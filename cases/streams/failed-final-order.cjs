// claim: An error from final goes to the callback of end, then to error and close, with no finish.
// rules: STREAM-4
// needs: immediates, node-streams
// tier: stable

const { Writable } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const sink = new Writable({ final: (done) => setImmediate(done, new Error('failed')) });
for (const name of ['finish', 'close']) sink.on(name, () => console.log(name));
sink.on('error', (error) => console.log('error', error.code ?? error.message));
sink.end(outcome('end'));
