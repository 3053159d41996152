// claim: The channel to a child that answers messages stays unreferenced when it is used, and each use still completes.
// rules: LIVE-3
// needs: child-process, fork, fs, process
// tier: stable
// Generated from cases/tables.
const childProcess = require('node:child_process');
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  fs.writeFileSync('child.cjs', "process.on('message', (n) => process.send(n));");
  const child = childProcess.fork('child.cjs', { stdio: 'ignore' });
  const handle = child.channel;
  child.unref();
  handle.unref();
  for (const round of [1, 2, 3]) {
    const keepAlive = setTimeout(() => {}, 1e6);
    child.send(round);
    await event(child, 'message');
    clearTimeout(keepAlive);
    await event(process, 'beforeExit');
    console.log('released after use', round);
  }
  child.disconnect();
})();
