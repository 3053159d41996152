// claim: An aborted question never calls back or is rejected, and the next line goes to the listener.
// rules: LINE-4
// needs: abort, immediates, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const api of [readline, readline.promises]) {
    const input = new PassThrough();
    const stop = new AbortController();
    const lines = api.createInterface({ input }).on('line', (line) => console.log('line', line));
    lines
      .question('', { signal: stop.signal }, say('answer'))
      ?.catch((error) => console.log(error.name));
    stop.abort();
    await turn();
    await event(input.end('a\n'), 'close');
  }
})();
