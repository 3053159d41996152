// claim: A missing program's close waits for its error pipe, and so comes after the ticks.
// rules: CHILD-1
// needs: next-tick, child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('./missing', { stdio: ['ignore', 'ignore', 'pipe'] });
child.on('error', (error) => {
  console.log(error.code);
  process.nextTick(() => console.log('tick'));
});
child.on('close', () => console.log('close'));
