// claim: A loop over a stream gets every chunk, and is left after end and close.
// rules: STREAM-10
// needs: immediates, node-streams
// tier: stable

const { PassThrough } = require('node:stream');

(async () => {
  const source = new PassThrough({ objectMode: true });
  for (const name of ['end', 'close']) source.on(name, () => console.log(name));
  source.write('a');
  setImmediate(() => source.end('b'));
  for await (const chunk of source) console.log(chunk);
  console.log('left');
})();
