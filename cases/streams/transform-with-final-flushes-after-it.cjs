// claim: A Transform that has its own final is flushed after that.
// rules: STREAM-6
// needs: immediates, node-streams
// tier: stable

const { Transform } = require('node:stream');

const step = new Transform({
  final: (done) =>
    setImmediate(() => {
      console.log('final');
      done();
    }),
  flush(done) {
    console.log('flush');
    done();
  },
});
for (const name of ['finish', 'end']) step.on(name, () => console.log(name));
step.resume().end();
