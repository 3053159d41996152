// claim: A loop that waits between lines gets them all, and ends after the last, though the interface has long closed.
// rules: LINE-3
// needs: immediates, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const lines = readline
    .createInterface({ input: new PassThrough().end('a\nb\nc') })
    .on('close', say('close'));
  for await (const line of lines) {
    await turn();
    console.log(line);
  }
  console.log('left');
})();
