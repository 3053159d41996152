// claim: A child's exit is reported after pool work that finished later, and before immediates.
// rules: POLL-3
// needs: immediates, fs, child-process, posix
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const { spawn, spawnSync } = require('child_process');
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

// Blocks the loop until the child is a zombie, or gone.
function waitForDeath({ pid }) {
  const state = `cut -d' ' -f3 /proc/${pid}/stat || ps -o stat= -p ${pid}`;
  spawnSync('sh', ['-c', `while (${state}) | grep -qv Z; do :; done`]);
}

const child = spawn('true', { stdio: 'ignore' }).on('exit', () => console.log('exit'));
waitForDeath(child);
fs.stat('.', () => console.log('stat'));
finishPoolWork();
setImmediate(() => console.log('immediate'));
