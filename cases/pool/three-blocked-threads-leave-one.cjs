// claim: With three of the four threads blocked, a stat still gets through.
// rules: POOL-1
// needs: fs, child-process, posix
// tier: documented
// cites: node:cli#uv_threadpool_sizesize
const { spawnSync } = require('child_process');
const fs = require('fs');

// Opening a named pipe holds a pool thread until the returned function opens the other end.
function blockThreads(count) {
  spawnSync('mkfifo', ['pipe']);
  for (let i = 0; i < count; i++) fs.open('pipe', 'r', () => {});
  return () => fs.openSync('pipe', 'r+');
}

const release = blockThreads(3);
fs.stat('.', () => {
  console.log('stat');
  release();
});
