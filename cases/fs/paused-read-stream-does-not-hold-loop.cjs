// claim: An open read stream that nobody reads does not keep the loop alive.
// rules: FS-3
// needs: process, fs
// tier: stable
const fs = require('fs');

fs.writeFileSync('file', 'x');
const stream = fs.createReadStream('file');
for (const name of ['open', 'end', 'close']) stream.on(name, () => console.log(name));
process.on('exit', () => console.log('exit'));
