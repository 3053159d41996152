// claim: The timer of execFile's timeout does not keep the loop alive when the program is missing.
// rules: CHILD-1
// needs: process, child-process
// tier: stable
const { execFile } = require('child_process');

execFile('./missing', { timeout: 1e8 }, (error) => console.log(error.code));
process.on('exit', () => console.log('exit'));
