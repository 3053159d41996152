// claim: A running child without pipes keeps the loop alive until its exit.
// rules: LOOP-7, EXIT-1
// needs: process, child-process
// tier: documented
const { spawn } = require('child_process');

spawn('sleep', ['0.02'], { stdio: 'ignore' }).on('exit', () => console.log('child exit'));
process.on('beforeExit', () => console.log('beforeExit'));
