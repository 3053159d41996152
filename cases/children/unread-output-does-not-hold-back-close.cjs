// claim: A child emits `close` although nobody reads what it wrote.
// rules: CHILD-2
// needs: child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('sh', ['-c', 'echo out; echo err >&2']);
child.on('exit', () => console.log('exit'));
child.on('close', () => console.log('close'));
