// claim: A request for no random bytes calls back before the call returns.
// rules: CALL-3
// needs: buffer, crypto, crypto-extras, immediates, next-tick
// tier: stable
// Generated from cases/tables.
const crypto = require('node:crypto');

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

const calls = {
  randomBytes: (done) => crypto.randomBytes(0, done),
  randomFill: (done) => crypto.randomFill(Buffer.alloc(0), done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
