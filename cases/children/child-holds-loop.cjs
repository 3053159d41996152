// claim: A running child without pipes keeps the loop alive until its exit.
// rules: LOOP-7
// needs: process, child-process
// tier: documented
// cites: node:child_process#subprocessunref
// cites: node:process#event-beforeexit
const { spawn } = require('child_process');

spawn('sleep', ['0.02'], { stdio: 'ignore' }).on('exit', () => console.log('child exit'));
process.on('beforeExit', () => console.log('beforeExit'));
