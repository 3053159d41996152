// claim: At the end of the input an unfinished line and then close are emitted inside its end event.
// rules: LINE-1
// needs: node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const say = (text) => () => console.log(text);

(async () => {
  for (const terminal of [false, true]) {
    const input = new PassThrough();
    readline.createInterface({ input, terminal }).on('line', console.log).on('close', say('close'));
    input.on('end', say('end')).end('a\nb');
    await event(input, 'close');
  }
})();
