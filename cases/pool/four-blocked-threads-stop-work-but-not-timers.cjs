// claim: With all four threads blocked a stat waits, while timers go on.
// rules: POOL-1, LOOP-9
// needs: immediates, fs, child-process, posix
// tier: quirk
const { spawnSync } = require('child_process');
const fs = require('fs');

// Opening a named pipe holds a pool thread until the returned function opens the other end.
function blockThreads(count) {
  spawnSync('mkfifo', ['pipe']);
  for (let i = 0; i < count; i++) fs.open('pipe', 'r', () => {});
  return () => fs.openSync('pipe', 'r+');
}

const release = blockThreads(4);
fs.stat('.', () => console.log('stat'));
setImmediate(() => {
  setTimeout(() => {
    console.log('timer releases the pool');
    release();
  }, 20);
});
