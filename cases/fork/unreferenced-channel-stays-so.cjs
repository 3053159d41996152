// claim: After process.channel.unref() a new message listener does not hold the child.
// rules: FORK-4
// needs: child-process, fork, process
// tier: stable

const childProcess = require('node:child_process');

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  forkChild().on('exit', (code) => console.log('exit', code));
} else {
  process.channel.unref();
  process.on('message', () => {});
}
