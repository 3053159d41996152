// claim: An abort of a read stream stops its data, and error and close follow in a later turn.
// rules: FS-4
// needs: abort, fs, fs-extras, next-tick, queue-microtask
// tier: stable

const fs = require('node:fs');

const say = (text) => () => console.log(text);

const stop = new AbortController();
const file = fs.createReadStream(__filename, { highWaterMark: 1, signal: stop.signal });
for (const name of ['data', 'end', 'close']) file.on(name, () => console.log(name));
file.on('error', (error) => console.log('error', error.code ?? error.message));
file.once('data', () => {
  stop.abort();
  process.nextTick(() => queueMicrotask(say('microtask')));
});
