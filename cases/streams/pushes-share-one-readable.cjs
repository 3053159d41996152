// claim: Several pushes give one readable, from a tick, and a late end gives another at once.
// rules: STREAM-1
// needs: immediates, node-streams
// tier: quirk

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const source = new Readable({ read() {} });
  source.on('readable', () => console.log('readable', String(source.read()))).on('end', say('end'));
  await turn();
  source.push('a');
  source.push('b');
  console.log('pushed');
  await turn();
  source.push(null);
  console.log('pushed the end');
})();
