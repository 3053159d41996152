// claim: A write that calls back twice gives its callback once, and then error and close.
// rules: STREAM-4
// needs: immediates, node-streams
// tier: stable

const { Writable } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const sink = new Writable({
  write: (_chunk, _encoding, done) =>
    setImmediate(() => {
      done();
      done();
    }),
});
sink.on('close', () => console.log('close'));
sink.on('error', (error) => console.log('error', error.code ?? error.message));
sink.write('text', outcome('callback'));
