// claim: The timer of spawn's timeout is gone by the time a killed child's exit is reported.
// rules: API-9
// needs: process, child-process
// tier: quirk
// shape: yes
const { spawn } = require('child_process');

const hasTimer = () => process.getActiveResourcesInfo().includes('Timeout');

const child = spawn('cat', { timeout: 1e8 });
console.log(`timer while it runs: ${hasTimer()}`);
child.on('exit', () => console.log(`timer at its exit: ${hasTimer()}`));
child.kill();
