// claim: After process.channel.ref() the child is held even when its last listener is removed.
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
  const child = forkChild().on('message', (text) => {
    console.log(text);
    child.disconnect();
  });
} else {
  (async () => {
    const listener = () => {};
    process.channel.ref();
    process.on('message', listener).off('message', listener);
    await held();
    process.send('held');
  })();
}
