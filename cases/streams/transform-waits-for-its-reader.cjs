// claim: A Transform whose output is full takes its next chunk only inside a read.
// rules: STREAM-6
// needs: immediates, node-streams
// tier: stable

const { Transform } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const step = new Transform({
    objectMode: true,
    highWaterMark: 1,
    transform(chunk, _, done) {
      console.log('transform', chunk);
      done(null, chunk);
    },
  });
  step.write('a', say('callback a'));
  step.write('b');
  await turn();
  console.log('reading');
  console.log('read', step.read());
})();
