// claim: An unreferenced child does not keep the loop alive, not even to report that it has died.
// rules: LOOP-7
// needs: process, child-process, posix
// tier: stable
const { spawn, spawnSync } = require('child_process');

// Blocks the loop until the child is a zombie, or gone.
function waitForDeath({ pid }) {
  const state = `cut -d' ' -f3 /proc/${pid}/stat || ps -o stat= -p ${pid}`;
  spawnSync('sh', ['-c', `while (${state}) | grep -qv Z; do :; done`]);
}

const child = spawn('true', { stdio: 'ignore' }).on('exit', () => console.log('child exit'));
child.unref();
waitForDeath(child);
process.on('exit', () => console.log('exit'));
