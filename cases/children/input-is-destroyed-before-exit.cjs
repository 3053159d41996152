// claim: A child's stdin is already destroyed when exit is emitted.
// rules: CHILD-2
// needs: child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('true', { stdio: ['pipe', 'ignore', 'ignore'] });
child.on('exit', () => console.log(`exit, stdin destroyed ${child.stdin.destroyed}`));
