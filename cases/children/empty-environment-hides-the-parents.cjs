// claim: A child with an empty environment does not see a variable that its parent was started with.
// rules: CHILD-4
// needs: child-process, posix
// tier: documented
// cites: node:child_process#child_processspawncommand-args-options
// shape: yes
// env: PARENTS_CODE=9
const { spawn } = require('child_process');

const child = spawn('/bin/sh', ['-c', 'exit $PARENTS_CODE'], { env: {} });
child.on('exit', (code) => console.log(`exit ${code}`));
