// claim: The channel to an unreferenced child lets go of the loop after unref(), and one ref() undoes two of those.
// rules: LIVE-3
// needs: child-process, fork, fs, process, timer-objects
// tier: stable
// Generated from cases/tables.
const childProcess = require('node:child_process');
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  fs.writeFileSync('child.cjs', "process.on('message', () => {}); process.send('ready');");
  const child = childProcess.fork('child.cjs', { stdio: 'ignore' });
  const handle = child.channel;
  await event(child, 'message');
  child.unref();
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
  child.disconnect();
})();
