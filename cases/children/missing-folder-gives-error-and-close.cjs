// claim: A child whose folder does not exist emits `error` and `close`, like a missing program.
// rules: CHILD-4
// needs: child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('true', { cwd: 'no such folder' });
child.on('error', (error) => console.log(error.code));
for (const event of ['spawn', 'exit', 'close']) child.on(event, () => console.log(event));
