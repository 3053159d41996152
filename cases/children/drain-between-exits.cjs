// claim: Of two children that are found dead together, each exit is followed by its own tick.
// rules: TICK-3
// needs: next-tick, child-process, posix
// tier: stable
const { spawn, spawnSync } = require('child_process');

// Blocks the loop until the child is a zombie, or gone.
function waitForDeath({ pid }) {
  const state = `cut -d' ' -f3 /proc/${pid}/stat || ps -o stat= -p ${pid}`;
  spawnSync('sh', ['-c', `while (${state}) | grep -qv Z; do :; done`]);
}

let exits = 0;
function onExit() {
  const n = ++exits;
  console.log(`exit ${n}`);
  process.nextTick(() => console.log(`tick ${n}`));
}
const children = [spawn('true').on('exit', onExit), spawn('true').on('exit', onExit)];
for (const child of children) waitForDeath(child);
