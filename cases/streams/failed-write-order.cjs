// claim: A failed write calls back, then the buffered writes and end, and then come error and close.
// rules: STREAM-4
// needs: immediates, node-streams
// tier: stable

const { Writable } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

let complete;
const sink = new Writable({
  write(_chunk, _encoding, done) {
    complete = done;
  },
  destroy(error, done) {
    console.log('destroy');
    done(error);
  },
});
for (const name of ['drain', 'finish', 'close']) sink.on(name, () => console.log(name));
sink.on('error', (error) => console.log('error', error.code ?? error.message));
sink.write('a', outcome('a'));
sink.write('b', outcome('b'));
sink.end(outcome('end'));
setImmediate(() => {
  complete(new Error('failed'));
  console.log('returned');
});
