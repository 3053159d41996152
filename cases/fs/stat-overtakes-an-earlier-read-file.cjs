// claim: A stat overtakes an earlier readFile even on one thread, since readFile queues again for each step.
// rules: FS-1, VER-8
// needs: fs
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

fs.writeFileSync('file', 'text');
fs.readFile('file', () => console.log('readFile'));
fs.stat('file', () => console.log('stat'));
