// claim: A child that sends and exits gives its message before disconnect and exit, and close after exit.
// rules: FORK-3
// needs: child-process, fork, process
// tier: stable
// events: message | disconnect | exit | close
// before: message < disconnect
// before: message < exit < close

const childProcess = require('node:child_process');

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  const child = forkChild();
  for (const name of ['message', 'disconnect', 'exit', 'close'])
    child.on(name, () => console.log(name));
} else {
  process.send('last words');
  process.exit(3);
}
