// claim: An empty write to one side of a duplexPair holds back the next, and end() waits for the other side's end.
// rules: STREAM-3
// needs: immediates, node-streams
// tier: quirk

const stream = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const [left, right] = stream.duplexPair();
  left.write('', say('empty write'));
  left.write('text', say('written'));
  console.log('buffered', left.writableLength, 'arrived', right.readableLength);
  await turn();
  console.log('reading');
  right.resume().on('end', say('end'));
  left.end(say('finished'));
})();
