// claim: pipe pauses its source at a full destination, resumes it after drain and ends the destination after end.
// rules: STREAM-8
// needs: immediates, node-streams
// tier: stable

const { Readable, Writable } = require('node:stream');

const source = new Readable({ objectMode: true, read() {} });
const sink = new Writable({
  objectMode: true,
  highWaterMark: 1,
  write(chunk, _, done) {
    console.log('write', chunk);
    setImmediate(done);
  },
});
for (const chunk of ['a', 'b', 'c', null]) source.push(chunk);
for (const name of ['pause', 'end']) source.on(name, () => console.log(name));
for (const name of ['pipe', 'drain', 'finish', 'unpipe']) sink.on(name, () => console.log(name));
source.pipe(sink);
console.log('returned');
