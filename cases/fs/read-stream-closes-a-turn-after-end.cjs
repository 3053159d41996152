// claim: A read stream needs a pool trip for its end and another for its close, so immediates come between.
// rules: FS-3
// needs: immediates, fs
// tier: stable
const fs = require('fs');

fs.writeFileSync('file', 'x');
const stream = fs.createReadStream('file');
for (const name of ['data', 'end', 'close']) {
  stream.on(name, () => {
    console.log(name);
    setImmediate(() => console.log(`immediate after ${name}`));
  });
}
