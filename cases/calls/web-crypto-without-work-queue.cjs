// claim: A call of Web Crypto that computes nothing is settled from a microtask.
// rules: ENGINE-1
// needs: immediates, next-tick, web-crypto
// tier: stable
// Generated from cases/tables.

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

const { subtle } = globalThis.crypto;
const data = new Uint8Array(16);

const calls = {
  importKey: (done) => subtle.importKey('raw', data, 'AES-CBC', false, ['encrypt']).then(done),
  'an unknown algorithm': (done) => subtle.digest('none', data).catch(done),
  'a bad argument': (done) => subtle.digest('SHA-256', 1).catch(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
