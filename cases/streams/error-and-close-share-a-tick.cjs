// claim: destroy() calls the stream's destroy at once, and nothing comes between error and close.
// rules: STREAM-5
// needs: next-tick, node-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const source = new Readable({
  destroy(error, done) {
    console.log('destroy');
    done(error);
  },
});
source.on('close', () => console.log('close'));
source.on('error', (error) => console.log('error', error.code ?? error.message));
source.on('error', () => process.nextTick(say('tick of error')));
source.destroy(new Error('first'));
source.destroy(new Error('second'));
console.log('returned');
