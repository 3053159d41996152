// claim: A child starts with the default action for SIGPIPE, which its parent ignores.
// rules: CHILD-2
// needs: child-process, posix
// tier: stable
// shape: yes
const { spawn } = require('child_process');

const child = spawn('cat').on('exit', (code, signal) => console.log(`exit ${code} ${signal}`));
child.kill('SIGPIPE');
child.stdin.destroy();
