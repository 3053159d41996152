// claim: finish follows the callback of a late last write from a tick.
// rules: STREAM-6
// needs: immediates, next-tick, node-streams
// tier: quirk

const { Writable } = require('node:stream');

const say = (text) => () => console.log(text);

const sink = new Writable({
  write: (_chunk, _encoding, done) =>
    setImmediate(() => {
      done();
      console.log('completed');
      process.nextTick(say('tick'));
    }),
});
sink.on('finish', say('finish')).write('text', say('written'));
sink.end();
