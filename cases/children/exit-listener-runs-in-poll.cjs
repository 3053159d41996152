// claim: After a child's exit listener, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, child-process
// tier: stable
const { spawn } = require('child_process');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const child = spawn('true', { stdio: 'ignore' });
child.on('exit', () => {
  console.log('exit');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
});
