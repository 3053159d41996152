// claim: When its pipe closes last, a child's close comes in the close phase: its timer beats its immediate.
// rules: CHILD-2, CLOSE-1, IMM-3
// needs: next-tick, immediates, child-process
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
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
waitForDeath(child);
