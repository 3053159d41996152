// claim: The timer of spawn's timeout does not keep the loop alive once the child has exited.
// rules: CHILD-2
// needs: process, child-process
// tier: stable
const { spawn } = require('child_process');

spawn('true', { timeout: 1e8 }).on('close', (code) => console.log(`close ${code}`));
process.on('exit', () => console.log('exit'));
