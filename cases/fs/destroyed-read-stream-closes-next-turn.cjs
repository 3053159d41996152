// claim: A read stream destroyed in its data listener emits no end, and closes after that turn's immediates.
// rules: FS-3
// needs: immediates, fs
// tier: stable
const fs = require('fs');

fs.writeFileSync('file', 'abc');
const stream = fs.createReadStream('file', { highWaterMark: 1 });
stream.on('data', (chunk) => {
  console.log(`data ${chunk}`);
  stream.destroy();
  setImmediate(() => console.log('immediate'));
});
stream.on('end', () => console.log('end'));
stream.on('close', () => console.log('close'));
