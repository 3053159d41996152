// claim: A pipeline that fails aborts the signal that it gave to a waiting generator.
// rules: STREAM-9
// needs: immediates, node-streams
// tier: quirk

const { PassThrough, pipeline } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const sink = new PassThrough();
pipeline(
  async function* ({ signal }) {
    yield await new Promise((resolve) => signal.addEventListener('abort', resolve)).then(() => {
      console.log('aborted');
      return 'text';
    });
  },
  sink,
  outcome('pipeline'),
);
setImmediate(() => sink.destroy(new Error('failed')));
