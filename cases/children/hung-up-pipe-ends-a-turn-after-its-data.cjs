// claim: The end of a dead child's output is read a turn after its last data, behind an overdue timer.
// rules: NET-4, VER-5
// needs: child-process, posix
// tier: quirk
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

const child = spawn('echo', ['x']);
child.stdout.on('data', () => {
  console.log('data');
  setTimeout(() => console.log('timer'), 1);
  spin(5);
});
child.stdout.on('end', () => console.log('end'));
waitForDeath(child);
