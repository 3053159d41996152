// claim: A message or a disconnect listener holds the child, and it ends when the last one is removed.
// rules: FORK-4
// needs: child-process, fork, process, timer-objects
// tier: stable

const childProcess = require('node:child_process');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  forkChild()
    .on('message', (text) => console.log(text))
    .on('close', (code) => console.log('close', code));
} else {
  (async () => {
    const listener = () => {};
    process.on('message', listener);
    await held();
    process.send('held by message');
    process.on('disconnect', listener).off('message', listener);
    await held();
    process.send('held by disconnect');
    process.off('disconnect', listener);
  })();
}
