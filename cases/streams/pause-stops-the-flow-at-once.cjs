// claim: pause() in a data listener emits pause at once, and holds back the next chunk and end until resume().
// rules: STREAM-2
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const source = new Readable({ objectMode: true, read() {} });
for (const chunk of ['a', 'b', null]) source.push(chunk);
for (const name of ['pause', 'end']) source.on(name, () => console.log(name));
source.on('data', console.log).once('data', () => {
  source.pause();
  console.log('paused');
  setImmediate(() => {
    source.resume();
    source.resume();
    console.log('resumed');
  });
});
