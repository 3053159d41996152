// claim: A lone escape is reported as a key only from a timer, and a whole sequence at once.
// rules: LINE-1
// needs: immediates, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const input = new PassThrough();
  readline.createInterface({ input, terminal: true, escapeCodeTimeout: 1 });
  input.on('keypress', (_, pressed) => console.log(pressed.name));
  await turn();
  input.write('\x1b[A');
  input.write('\x1b');
  console.log('written');
})();
