// claim: stdin lets go of the loop at each pause or unref(), and holds it again after each resume or ref().
// rules: STDIO-1
// needs: child-process, process, timer-objects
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
  (async () => {
    const child = spawnChild('pipe', 'inherit');
    await event(child, 'exit');
  })();
} else {
  (async () => {
    const { stdin } = process;
    stdin.on('data', () => {});
    for (const [release, hold] of [
      ['pause', 'resume'],
      ['unref', 'ref'],
      ['pause', 'resume'],
      ['unref', 'ref'],
    ]) {
      await held();
      stdin[release]();
      await event(process, 'beforeExit');
      console.log('released by', release);
      stdin[hold]();
    }
    await held();
    console.log('held');
    stdin.destroy();
  })();
}
