// claim: A stream that was paused stays so when a data listener is added, or when it is paused right after resume().
// rules: STREAM-2
// needs: immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const source = new Readable({ objectMode: true, read() {} });
  source.push('chunk');
  source.pause().on('data', console.log);
  await turn();
  console.log('still paused');
  source.resume().pause();
  await turn();
  console.log('still paused');
  source.resume();
})();
