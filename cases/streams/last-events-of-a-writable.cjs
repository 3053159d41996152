// claim: After the last write come final, the callback of end, finish from a tick, destroy and close.
// rules: STREAM-6
// needs: immediates, next-tick, node-streams
// tier: stable

const { Writable } = require('node:stream');

const say = (text) => () => console.log(text);

const sink = new Writable({
  write: (_chunk, _encoding, done) => setImmediate(done),
  final(done) {
    console.log('final');
    setImmediate(() => {
      done();
      console.log('final is done');
      process.nextTick(say('tick'));
    });
  },
  destroy(error, done) {
    console.log('destroy');
    done(error);
  },
});
for (const name of ['finish', 'close']) sink.on(name, () => console.log(name));
sink.write('text', say('written'));
sink.end(say('end callback'));
