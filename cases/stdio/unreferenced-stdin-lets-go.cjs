// claim: unref() lets go of a stdin that is being read, and ref() holds it again.
// rules: STDIO-1
// needs: child-process, process, stdio, timer-objects
// tier: stable

const childProcess = require('node:child_process');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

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
    process.stdin.resume();
    process.stdin.unref();
    await event(process, 'beforeExit');
    console.log('released');
    process.stdin.ref();
    await held();
    console.log('held');
    process.stdin.unref();
  })();
}
