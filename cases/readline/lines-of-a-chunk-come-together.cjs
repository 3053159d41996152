// claim: The lines of one chunk are emitted inside its write, with no drain between them.
// rules: LINE-1
// needs: immediates, next-tick, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const say = (text) => () => console.log(text);

const input = new PassThrough();
readline.createInterface({ input }).on('line', (line) => {
  console.log(line);
  process.nextTick(say('tick'));
});
setImmediate(() => {
  input.write('a\nb\n');
  console.log('written');
});
