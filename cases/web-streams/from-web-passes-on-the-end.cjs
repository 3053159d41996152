// claim: Readable.fromWeb emits its source's chunk and then its end or error, and close.
// rules: WEB-7
// needs: immediates, node-streams, web-streams
// tier: stable

const { Readable } = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const ending of ['close', 'error']) {
    let queue;
    const source = Readable.fromWeb(
      new ReadableStream({
        start(given) {
          queue = given;
        },
      }),
    );
    for (const name of ['data', 'end', 'close']) source.on(name, () => console.log(name));
    source.on('error', (error) => console.log('error', error.code ?? error.message));
    queue.enqueue(new Uint8Array(1));
    await turn();
    if (ending === 'close') queue.close();
    else queue.error(new Error('failed'));
    await event(source, 'close');
  }
})();
