// claim: On a terminal, Ctrl+C closes an interface unless it has a SIGINT listener, and rejects a pending question.
// rules: LINE-4
// needs: immediates, node-streams, readline
// tier: quirk

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  const input = new PassThrough();
  const lines = readline.promises
    .createInterface({ input, terminal: true })
    .on('close', say('close'));
  settled('question', lines.question(''));
  lines.once('SIGINT', say('SIGINT'));
  input.write('\x03');
  await turn();
  input.write('\x03');
})();
