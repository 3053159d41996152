// claim: A write stream goes open, ready, write callback, end callback, finish, close.
// rules: FS-3
// needs: fs
// tier: stable
const fs = require('fs');

const stream = fs.createWriteStream('file');
for (const name of ['open', 'ready', 'finish', 'close']) stream.on(name, () => console.log(name));
stream.write('abc', () => console.log('write callback'));
stream.end(() => console.log('end callback'));
