// claim: Two readFile calls of the same number of steps end in call order when the pool has one thread.
// rules: FS-1, RACE-10
// needs: fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

fs.writeFileSync('first', 'first');
fs.writeFileSync('second', 'second');
for (const name of ['first', 'second'])
  fs.readFile(name, 'utf8', (_error, text) => console.log(text));
