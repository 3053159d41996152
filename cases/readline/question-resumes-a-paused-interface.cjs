// claim: Asking a question resumes a paused interface.
// rules: LINE-4
// needs: immediates, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const lines = readline.createInterface({ input: new PassThrough().end('a\n') });
  lines.pause();
  await turn();
  lines.on('resume', say('resume')).question('', console.log);
})();
