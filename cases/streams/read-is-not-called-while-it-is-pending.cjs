// claim: read is called again only after it has pushed, even if that was an empty chunk.
// rules: STREAM-2
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const source = new Readable({ read: say('read') }).resume();
  await turn();
  source.read();
  console.log('pushing');
  source.push('');
  console.log('pushed');
})();
