// claim: Readable.from leaves its iterator alone until it is read, and then takes one value for each read.
// rules: STREAM-10
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let pulled = 0;
  const source = Readable.from(
    (async function* () {
      for (;;) yield ++pulled;
    })(),
  );
  await turn();
  console.log('unread', pulled);
  source.read();
  await turn();
  console.log('asked once', pulled);
  source.read();
  await turn();
  console.log('asked twice', pulled);
})();
