// claim: A send to a forked child reports from a tick that the call queues.
// rules: FORK-2
// needs: child-process, fork, fs, immediates, next-tick, process
// tier: stable
// Generated from cases/tables.
const childProcess = require('node:child_process');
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

fs.writeFileSync('child.cjs', "process.on('message', () => {});");
const child = childProcess.fork('child.cjs');

const calls = {
  send: (done) => child.send('text', done),
  disconnect: (done) => child.on('disconnect', done).disconnect(),
  'send after disconnect': (done) => child.send('text', done),
  'send after disconnect, without a callback': (done) => child.on('error', done).send('text'),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
