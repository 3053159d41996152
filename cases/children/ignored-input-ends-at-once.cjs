// claim: A child whose input is ignored reads an end of file, and so exits by itself.
// rules: CHILD-4
// needs: child-process
// tier: documented
// cites: node:child_process#optionsstdio
// shape: yes
const { spawn } = require('child_process');

spawn('cat', { stdio: 'ignore' }).on('exit', (code) => console.log(`exit ${code}`));
