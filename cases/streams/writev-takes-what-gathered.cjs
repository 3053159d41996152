// claim: Writes that gather behind a slow one go out in one writev, and call back in order.
// rules: STREAM-3
// needs: immediates, node-streams
// tier: stable

const { Writable } = require('node:stream');

const say = (text) => () => console.log(text);

const sink = new Writable({
  writev(chunks, done) {
    console.log('writev', chunks.length);
    setImmediate(done);
  },
});
for (const chunk of 'abc') sink.write(chunk, say(chunk));
