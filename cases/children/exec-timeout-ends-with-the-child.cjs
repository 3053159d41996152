// claim: The timer of exec's timeout does not keep the loop alive once the child has closed.
// rules: CHILD-2
// needs: process, child-process, posix
// tier: stable
const { exec } = require('child_process');

exec('true', { timeout: 1e8 }, (error) => console.log(`callback ${error}`));
process.on('exit', () => console.log('exit'));
