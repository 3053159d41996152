// claim: close does not wait for a child's stdin, which closes in the close phase of the same turn.
// rules: CHILD-2
// needs: immediates, child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('true', { stdio: ['pipe', 'ignore', 'ignore'] });
child.on('close', () => {
  console.log('child close');
  setImmediate(() => console.log('immediate'));
});
child.stdin.on('close', () => console.log('stdin close'));
