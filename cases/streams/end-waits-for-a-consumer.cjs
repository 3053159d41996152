// claim: end is not emitted until the data has been consumed.
// rules: STREAM-2
// needs: immediates, node-streams
// tier: documented
// cites: node:stream#event-end

const { PassThrough } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const source = new PassThrough().end('text').on('end', say('end'));
  await turn();
  console.log('consuming');
  source.resume();
})();
