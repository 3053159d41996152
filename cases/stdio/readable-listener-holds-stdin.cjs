// claim: A readable listener holds the loop, and destroying stdin lets go with close and no end.
// rules: STDIO-1
// needs: child-process, process, stdio, timer-objects
// tier: stable

const childProcess = require('node:child_process');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const spawnChild = (...stdio) =>
  childProcess.spawn(process.execPath, [__filename, 'child'], { stdio });

if (process.argv[2] !== 'child') {
  spawnChild('pipe', 'inherit').on('exit', (code) => console.log('exit', code));
} else {
  (async () => {
    for (const name of ['readable', 'end', 'close'])
      process.stdin.on(name, () => console.log(name));
    await held();
    console.log('held');
    process.stdin.destroy();
  })();
}
