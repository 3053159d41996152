// claim: A push from outside read emits data before it returns, but the end comes later.
// rules: STREAM-1
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const source = new Readable({ objectMode: true, read() {} });
source.on('data', console.log).on('end', say('end'));
setImmediate(() => {
  source.push('chunk');
  console.log('pushed');
  source.push(null);
  console.log('pushed the end');
});
