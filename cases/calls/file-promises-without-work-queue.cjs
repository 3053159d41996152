// claim: A promise of fs that needs no system call is settled from a microtask.
// rules: CALL-1
// needs: abort, buffer, fs, fs-extras, immediates, next-tick
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

function ask(call) {
  return new Promise((resolve) => {
    let now = 'inside the call';
    const enter = (stage) => {
      now = stage;
    };
    setImmediate(() => {
      Promise.resolve().then(() => {
        now = 'in a microtask';
        process.nextTick(enter, 'in a tick behind the microtasks');
      });
      call(() => resolve(now));
      now = 'in a tick that the call queued';
      process.nextTick(enter, 'in a later tick');
    });
    setImmediate(enter, 'in a later phase');
  });
}

let file;

const calls = {
  'a bad argument': (done) => fs.promises.stat(1).catch(done),
  'an aborted signal': (done) =>
    fs.promises.readFile('file', { signal: AbortSignal.abort() }).catch(done),
  'read of no bytes': (done) => file.read(Buffer.alloc(1), 0, 0).then(done),
  'write of no bytes': (done) => file.write(Buffer.alloc(0)).then(done),
  'writev of no buffers': (done) => file.writev([]).then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    file = await fs.promises.open('file', 'w+');
    console.log(`${name}: ${await ask(call)}`);
    await file.close();
  }
  clearTimeout(keepAlive);
})();
