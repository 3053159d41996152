// claim: The pipes of an unreferenced child still keep the loop alive.
// rules: LOOP-7
// needs: timer-objects, process, child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('cat');
child.unref();
child.stdout.on('data', (chunk) => console.log(`data ${chunk}`));
setTimeout(() => child.stdin.end('x'), 10).unref();
process.on('beforeExit', () => console.log('beforeExit'));
