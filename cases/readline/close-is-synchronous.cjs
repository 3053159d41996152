// claim: close() emits pause and close at once and pauses the input; the rest of the chunk still comes, but no later one.
// rules: LINE-2
// needs: immediates, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const input = new PassThrough();
  const lines = readline.createInterface({ input });
  for (const name of ['pause', 'close']) lines.on(name, () => console.log(name));
  lines.on('line', console.log).once('line', () => {
    lines.close();
    console.log('closed, input paused', input.isPaused());
  });
  input.write('a\nb\n');
  await turn();
  input.resume().end('c\n');
})();
