// claim: A child's exit is still reported after another could not be started.
// rules: CHILD-1
// needs: child-process
// tier: documented
// cites: node:child_process#event-error
// cites: node:child_process#event-close
// cites: node:child_process#child_processspawncommand-args-options
const { spawn } = require('child_process');

const running = spawn('cat').on('close', (code) => console.log(`close ${code}`));
spawn('./no such program').on('error', (error) => {
  console.log(error.code);
  running.stdin.end();
});
