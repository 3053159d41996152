// claim: Destroying Readable.from runs the generator's finally block to its end before error and close.
// rules: STREAM-10
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  async function* values() {
    try {
      for (;;) yield 'value';
    } finally {
      await turn();
      console.log('finally');
    }
  }
  for (const reason of [undefined, new Error('stop')]) {
    const source = Readable.from(values());
    source.on('close', () => console.log('close'));
    source.on('error', (error) => console.log('error', error.code ?? error.message));
    await event(source, 'readable');
    await event(source.destroy(reason), 'close');
  }
})();
