// claim: A child that starts to listen late still gets the parent's earlier messages.
// rules: FORK-1
// needs: child-process, fork, process
// tier: stable

const childProcess = require('node:child_process');

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  const child = forkChild().on('message', (text) => console.log(text));
  child.send('first');
  child.send('second');
} else {
  setTimeout(
    () =>
      process.on('message', (text) => {
        process.send(text, () => text === 'second' && process.disconnect());
      }),
    20,
  );
}
