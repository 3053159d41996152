// claim: Killing a child gives one disconnect, one exit and one close.
// rules: FORK-3
// needs: child-process, fork, process
// tier: stable
// events: disconnect | exit SIGTERM | close
// before: exit SIGTERM < close

const childProcess = require('node:child_process');

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  const child = forkChild();
  for (const name of ['disconnect', 'close']) child.on(name, () => console.log(name));
  child.on('exit', (_, signal) => console.log('exit', signal));
  child.on('message', () => child.kill());
} else {
  process.on('message', () => {}).send('ready');
}
