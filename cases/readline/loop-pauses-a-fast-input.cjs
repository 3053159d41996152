// claim: An iterator pauses the interface when more than 1024 lines wait, and resumes it when none is left.
// rules: LINE-3
// needs: immediates, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const input = new PassThrough();
  const lines = readline.createInterface({ input });
  const iterator = lines[Symbol.asyncIterator]();
  for (const name of ['pause', 'resume']) lines.on(name, () => console.log(name));
  await turn();
  input.write('\n'.repeat(1024));
  console.log('1024 wait');
  input.write('\n');
  for (let count = 0; count < 1024; count++) await iterator.next();
  console.log('1 waits');
  await iterator.next();
})();
