// claim: Writes behind one that is in progress at destroy() fail only when that one completes, with no drain or finish.
// rules: STREAM-4
// needs: immediates, node-streams
// tier: stable

const { Writable } = require('node:stream');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

let complete;
const sink = new Writable({
  highWaterMark: 1,
  write(_chunk, _encoding, done) {
    complete = done;
  },
});
for (const name of ['drain', 'finish', 'close']) sink.on(name, () => console.log(name));
sink.write('a', outcome('a'));
sink.write('b', outcome('b'));
sink.end(outcome('end')).destroy();
setImmediate(() => {
  console.log('completing');
  complete();
});
