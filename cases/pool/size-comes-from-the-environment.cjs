// claim: With UV_THREADPOOL_SIZE=6, a stat overtakes five older jobs that are blocked.
// rules: POOL-1
// needs: fs, child-process, posix
// tier: documented
// cites: node:cli#uv_threadpool_sizesize
// env: UV_THREADPOOL_SIZE=6
const { spawnSync } = require('child_process');
const fs = require('fs');

// Opening a named pipe holds a pool thread until the returned function opens the other end.
function blockThreads(count) {
  spawnSync('mkfifo', ['pipe']);
  for (let i = 0; i < count; i++) fs.open('pipe', 'r', () => {});
  return () => fs.openSync('pipe', 'r+');
}

const release = blockThreads(5);
fs.stat('.', () => {
  console.log('stat');
  release();
});
