// claim: readFile of a descriptor starts on a tick and neither opens nor closes: it ends after two round trips.
// rules: FS-1
// needs: next-tick, fs
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

fs.writeFileSync('file', 'text');
fs.readFile(fs.openSync('file', 'r'), () => console.log('readFile'));
process.nextTick(() => {
  fs.access('.', () => {
    console.log('first trip');
    fs.access('.', () => console.log('second trip'));
  });
});
