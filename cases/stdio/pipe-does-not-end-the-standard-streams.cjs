// claim: A source that ends leaves stdout and stderr open.
// rules: STDIO-5
// needs: node-streams, stdio
// tier: documented
// cites: node:stream#readablepipedestination-options

const { PassThrough } = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  for (const name of ['stdout', 'stderr']) {
    const source = new PassThrough().end();
    source.pipe(process[name]);
    await event(source, 'close');
    console.log(name, 'ended', process[name].writableEnded);
  }
})();
