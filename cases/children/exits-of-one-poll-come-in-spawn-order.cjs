// claim: Children found dead together are reported in spawn order, not in order of death.
// rules: CHILD-2
// needs: child-process, posix
// tier: stable
const { spawn, spawnSync } = require('child_process');

// Blocks the loop until the child is a zombie, or gone.
function waitForDeath({ pid }) {
  const state = `cut -d' ' -f3 /proc/${pid}/stat || ps -o stat= -p ${pid}`;
  spawnSync('sh', ['-c', `while (${state}) | grep -qv Z; do :; done`]);
}

const children = ['first', 'second'].map((name) =>
  spawn('cat').on('exit', () => {
    console.log(`${name} exit`);
  }),
);
for (const child of children.reverse()) {
  child.kill('SIGKILL');
  waitForDeath(child);
}
