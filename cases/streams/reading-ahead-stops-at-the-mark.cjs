// claim: One read() makes a stream fill its buffer up to the high-water mark, and no further.
// rules: STREAM-2
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let reads = 0;
  const source = new Readable({
    objectMode: true,
    highWaterMark: 3,
    read() {
      this.push(++reads);
    },
  });
  console.log('before', reads);
  source.read(0);
  console.log('after the call', reads);
  await turn();
  console.log('filled', reads);
  source.read();
  await turn();
  console.log('refilled', reads);
})();
