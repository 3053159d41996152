// claim: After the close of a child whose pipe closes last, its overdue timer runs before its immediate.
// rules: CHILD-2, IMM-3
// needs: immediates, child-process, posix
// tier: stable
const { spawn, spawnSync } = require('child_process');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// Blocks the loop until the child is a zombie, or gone.
function waitForDeath({ pid }) {
  const state = `cut -d' ' -f3 /proc/${pid}/stat || ps -o stat= -p ${pid}`;
  spawnSync('sh', ['-c', `while (${state}) | grep -qv Z; do :; done`]);
}

const child = spawn('true', { stdio: ['ignore', 'pipe', 'ignore'] });
child.on('close', () => {
  console.log('close');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
});
waitForDeath(child);
