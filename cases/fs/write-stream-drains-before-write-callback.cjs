// claim: A file stream over its high-water mark emits drain just before the callback of the write.
// rules: FS-3
// needs: next-tick, immediates, fs
// tier: stable
const fs = require('fs');

const stream = fs.createWriteStream('file', { highWaterMark: 2 });
stream.on('drain', () => console.log('drain'));
stream.on('ready', () => {
  setImmediate(() => {
    console.log(
      `write returns ${stream.write('abc', () => {
        console.log('write callback');
        stream.end();
      })}`,
    );
    process.nextTick(() => console.log('tick'));
  });
});
