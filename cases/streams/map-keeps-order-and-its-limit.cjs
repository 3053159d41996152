// claim: map runs as many calls at once as its concurrency, and gives the results in the order of the input.
// rules: STREAM-10
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const pending = [];
  const results = Readable.from([1, 2, 3])
    .map((value) => new Promise((resolve) => pending.push(() => resolve(value))), {
      concurrency: 2,
    })
    .toArray();
  await turn();
  console.log('started', pending.length);
  while (pending.length) {
    pending.pop()();
    await turn();
  }
  console.log((await results).join(' '));
})();
