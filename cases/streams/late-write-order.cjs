// claim: When a write completes late, the next one starts before its callback, and drain precedes the last callback.
// rules: STREAM-3
// needs: immediates, node-streams
// tier: stable

const { Writable } = require('node:stream');

const say = (text) => () => console.log(text);

const pending = [];
const sink = new Writable({
  highWaterMark: 2,
  write(chunk, _, done) {
    console.log('write', String(chunk));
    pending.push(done);
  },
});
sink.on('drain', say('drain'));
for (const chunk of 'ab') console.log(sink.write(chunk, say(`callback ${chunk}`)));
setImmediate(() => {
  while (pending.length) {
    pending.shift()();
    console.log('completed');
  }
});
