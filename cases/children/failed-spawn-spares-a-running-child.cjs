// claim: A child's exit is still reported after another could not be started.
// rules: CHILD-1, CHILD-2
// needs: child-process
// tier: documented
const { spawn } = require('child_process');

const running = spawn('cat').on('close', (code) => console.log(`close ${code}`));
spawn('./no such program').on('error', (error) => {
  console.log(error.code);
  running.stdin.end();
});
