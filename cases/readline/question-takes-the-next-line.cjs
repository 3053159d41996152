// claim: A question asked in an answer gets the next line of the same chunk, and other lines go to the listener.
// rules: LINE-4
// needs: node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const lines = readline.createInterface({ input: new PassThrough().end('a\nb\nc\n') });
lines.on('line', (line) => console.log('line', line));
lines.question('', (first) => {
  console.log('answer', first);
  lines.question('', (second) => console.log('answer', second));
});
