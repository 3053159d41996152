// claim: A Transform flushes after its last chunk, and its end and finish wait for that.
// rules: STREAM-6
// needs: immediates, node-streams
// tier: stable

const { Transform } = require('node:stream');

const step = new Transform({
  objectMode: true,
  transform: (chunk, _, done) => done(null, chunk),
  flush(done) {
    console.log('flush');
    setImmediate(done, null, 'flushed');
  },
});
for (const name of ['finish', 'end', 'close']) step.on(name, () => console.log(name));
step.on('data', console.log).end('chunk');
