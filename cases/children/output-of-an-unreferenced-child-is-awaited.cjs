// claim: unref() leaves the pipes of a child referenced, so the process waits for output that comes late.
// rules: LOOP-7
// needs: timer-objects, child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('cat');
child.unref();
child.stdout.on('data', (bytes) => console.log(`data ${bytes}`));
setTimeout(() => child.stdin.end('late'), 50).unref();
