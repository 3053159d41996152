// claim: A line is emitted at its CR, and an LF in the next turn gives no second one.
// rules: LINE-1
// needs: immediates, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const input = new PassThrough();
  readline
    .createInterface({ input, crlfDelay: Infinity })
    .on('line', (line) => console.log(`line ${line}.`));
  input.write('a\r');
  await turn();
  console.log('next chunk');
  input.end('\nb\n');
})();
