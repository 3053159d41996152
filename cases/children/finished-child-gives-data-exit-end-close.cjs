// claim: A child that has already finished gives data, exit, immediates, the end of its output and close.
// rules: CHILD-2, VER-5, RACE-13
// needs: immediates, child-process, posix
// tier: quirk
const { spawn, spawnSync } = require('child_process');

// Blocks the loop until the child is a zombie, or gone.
function waitForDeath({ pid }) {
  const state = `cut -d' ' -f3 /proc/${pid}/stat || ps -o stat= -p ${pid}`;
  spawnSync('sh', ['-c', `while (${state}) | grep -qv Z; do :; done`]);
}

const child = spawn('echo', ['x'], { stdio: ['ignore', 'pipe', 'ignore'] });
child.stdout.on('data', () => console.log('data')).on('end', () => console.log('end'));
child.on('exit', () => console.log('exit')).on('close', () => console.log('close'));
waitForDeath(child);
setImmediate(() => console.log('immediate'));
