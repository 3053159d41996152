// claim: A promised answer comes after the other lines of its chunk have been emitted.
// rules: LINE-4
// needs: node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

(async () => {
  const lines = readline.promises.createInterface({ input: new PassThrough().end('a\nb\n') });
  lines.on('line', (line) => console.log('line', line));
  console.log('answer', await lines.question(''));
})();
