// claim: Unpiping stdin lets the process exit while the pipe is open.
// rules: STDIO-1
// needs: child-process, node-streams, process, stdio, timer-objects
// tier: stable

const childProcess = require('node:child_process');
const { PassThrough } = require('node:stream');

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
    process.stdin.pipe(new PassThrough());
    await held();
    console.log('held');
    process.stdin.unpipe();
  })();
}
