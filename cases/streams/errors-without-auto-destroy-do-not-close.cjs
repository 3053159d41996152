// claim: Without autoDestroy a late failure emits error at once, after the callback of end, and nothing closes.
// rules: STREAM-4
// needs: immediates, node-streams
// tier: stable

const { Writable } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const sink = new Writable({
  autoDestroy: false,
  write: (_chunk, _encoding, done) =>
    setImmediate(() => {
      done(new Error('failed'));
      console.log('returned');
    }),
});
for (const name of ['finish', 'close']) sink.on(name, () => console.log(name));
sink.on('error', (error) => console.log('error', error.code ?? error.message));
sink.end('text', outcome('end'));
