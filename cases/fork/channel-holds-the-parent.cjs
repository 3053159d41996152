// claim: The channel to an unreferenced child holds the parent until it is disconnected.
// rules: FORK-4
// needs: child-process, fork, process, timer-objects
// tier: documented
// cites: node:child_process#subprocessunref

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
  (async () => {
    const child = forkChild({ stdio: 'ignore' });
    child.unref();
    await held();
    console.log('held');
    child.disconnect();
  })();
} else {
  process.on('message', () => {});
}
