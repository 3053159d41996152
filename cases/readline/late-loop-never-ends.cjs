// claim: A loop that starts after close gets no line and never ends, and the process exits.
// rules: LINE-3
// needs: node-streams, process, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const lines = readline.createInterface({ input: new PassThrough().end('a\n') });
  process.on('exit', (code) => console.log('exit', code));
  await event(lines, 'close');
  console.log('iterating');
  for await (const line of lines) console.log(line);
  console.log('left');
})();
