// claim: A pipeline takes a generator's next value only after drain, and closes it when the destination fails.
// rules: STREAM-9
// needs: immediates, node-streams
// tier: quirk

const { Writable, pipeline } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

async function* letters() {
  try {
    for (const letter of 'abc') {
      console.log('yield', letter);
      yield letter;
    }
  } finally {
    console.log('finally');
  }
}
const sink = new Writable({
  highWaterMark: 1,
  write: (chunk, _, done) =>
    setImmediate(() => {
      console.log('written', String(chunk));
      done(String(chunk) === 'b' ? new Error('failed') : null);
    }),
});
pipeline(letters, sink, outcome('pipeline'));
