// claim: With no pipes to wait for, a missing program gives error and close within one tick.
// rules: CHILD-1
// needs: next-tick, child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('./missing', { stdio: 'ignore' });
child.on('error', (error) => console.log(error.code));
child.on('close', () => console.log('close'));
process.nextTick(() => console.log('later tick'));
