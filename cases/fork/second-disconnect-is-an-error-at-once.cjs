// claim: A second disconnect() emits error before it returns, and disconnect comes once.
// rules: FORK-3
// needs: child-process, fork, process
// tier: stable

const childProcess = require('node:child_process');

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  const child = forkChild();
  child.on('disconnect', () => console.log('disconnect'));
  child.on('error', (error) => console.log('error', error.code ?? error.message));
  child.disconnect();
  child.disconnect();
  console.log('returned');
} else {
  process.on('message', () => {});
}
