// claim: A stat queued right behind writeFile sees the file created but still empty.
// rules: FS-2, VER-8
// needs: fs
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

fs.writeFile('file', 'text', () => console.log(`written: ${fs.statSync('file').size} bytes`));
fs.stat('file', (_error, stats) => console.log(`stat: ${stats.size} bytes`));
