// claim: pause() and resume() emit their events at once, and hold back the next chunk in between.
// rules: LINE-2
// needs: immediates, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const input = new PassThrough();
  const lines = readline.createInterface({ input }).on('line', console.log);
  for (const name of ['pause', 'resume']) lines.on(name, () => console.log(name));
  lines.pause();
  lines.pause();
  input.write('a\n');
  await turn();
  console.log('resuming');
  lines.resume();
  console.log('resumed');
})();
