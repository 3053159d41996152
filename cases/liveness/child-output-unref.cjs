// claim: The output pipe of an unreferenced child lets go of the loop after unref(), and one ref() undoes two of those.
// rules: LIVE-3
// needs: child-extras, child-process, process, timer-objects
// tier: stable
// Generated from cases/tables.
const childProcess = require('node:child_process');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const child = childProcess.spawn('sleep', ['60'], { stdio: ['ignore', 'pipe', 'ignore'] });
  process.on('exit', () => child.kill());
  child.unref();
  const handle = child.stdout.resume();
  handle.unref();
  handle.unref();
  await event(process, 'beforeExit');
  console.log('released after unref');
  handle.ref();
  await held();
  console.log('held after ref');
  handle.ref();
  handle.unref();
  await event(process, 'beforeExit');
  console.log('released after unref');
  handle.destroy();
})();
