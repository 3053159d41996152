// claim: A child that exits with 130, as a shell does after an interrupt, is reported with that code and no signal.
// rules: CHILD-4
// needs: child-process
// tier: documented
// cites: node:child_process#event-exit
// shape: yes
const { spawn } = require('child_process');

spawn('sh', ['-c', 'exit 130']).on('exit', (code, signal) => console.log(`exit ${code} ${signal}`));
