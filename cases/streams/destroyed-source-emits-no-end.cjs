// claim: A Readable that fails after its last read, or with a readable on the way, emits neither end nor readable.
// rules: STREAM-5
// needs: node-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

for (const chunk of [null, 'text']) {
  const source = new Readable({ read() {} });
  for (const name of ['end', 'close']) source.on(name, () => console.log(name));
  source.push(chunk);
  if (chunk) source.on('readable', say('readable'));
  else source.read();
  source.on('error', () => {}).destroy(new Error());
}
