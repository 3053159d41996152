// claim: pipe into a destination that is already full takes nothing until drain.
// rules: STREAM-8
// needs: immediates, node-streams
// tier: stable

const { PassThrough, Writable } = require('node:stream');

const say = (text) => () => console.log(text);

let complete;
const sink = new Writable({
  highWaterMark: 1,
  write(_chunk, _encoding, done) {
    complete = done;
  },
});
sink.write('first');
const source = new PassThrough().end('second');
source.pipe(sink);
source.on('data', say('data'));
setImmediate(() => {
  console.log('draining');
  complete();
});
