// claim: A read stream emits open, ready, data, end and close, in that order.
// rules: FS-3
// needs: fs
// tier: stable
const fs = require('fs');

fs.writeFileSync('file', 'x');
const stream = fs.createReadStream('file');
for (const name of ['open', 'ready', 'data', 'end', 'close'])
  stream.on(name, () => console.log(name));
