// claim: Readable.toWeb stops reading while its queue is full, goes on for a read, and destroys its source on cancel.
// rules: WEB-7
// needs: immediates, node-streams, web-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let reads = 0;
  const source = new Readable({
    objectMode: true,
    highWaterMark: 1,
    read() {
      this.push(++reads);
    },
  });
  source.on('close', say('close'));
  const reader = Readable.toWeb(source).getReader();
  await turn();
  console.log('paused', source.isPaused());
  for (let count = 0; count < 4; count++) console.log((await reader.read()).value);
  reader.cancel();
})();
