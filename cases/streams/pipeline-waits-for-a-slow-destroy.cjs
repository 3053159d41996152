// claim: A failed pipeline calls back only when a slow destination has been torn down.
// rules: STREAM-9
// needs: immediates, node-streams
// tier: quirk

const { PassThrough, Writable, pipeline } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const source = new PassThrough();
const sink = new Writable({
  destroy: (error, done) =>
    setImmediate(() => {
      console.log('torn down');
      done(error);
    }),
});
pipeline(source, sink, outcome('pipeline'));
source.destroy(new Error('failed'));
