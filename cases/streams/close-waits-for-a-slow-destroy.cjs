// claim: close comes from a tick after the stream's own destroy is done.
// rules: STREAM-5
// needs: immediates, next-tick, node-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const source = new Readable({
  destroy(error, done) {
    setImmediate(() => {
      done(error);
      console.log('torn down');
      process.nextTick(say('tick'));
    });
  },
});
source.on('close', say('close')).destroy();
