// claim: A full stream that is ended emits finish but no drain.
// rules: STREAM-3
// needs: immediates, node-streams
// tier: stable

const { Writable } = require('node:stream');

const sink = new Writable({
  highWaterMark: 1,
  write: (_chunk, _encoding, done) => setImmediate(done),
});
for (const name of ['drain', 'finish']) sink.on(name, () => console.log(name));
sink.write('text');
sink.end();
