// claim: A transform that pushes the end completes its write in a tick.
// rules: STREAM-6
// needs: immediates, node-streams
// tier: quirk

const { Transform } = require('node:stream');

const say = (text) => () => console.log(text);

const step = new Transform({
  transform(_chunk, _encoding, done) {
    setImmediate(() => {
      this.push(null);
      done();
      console.log('transformed');
    });
  },
});
step.write('text', say('written'));
