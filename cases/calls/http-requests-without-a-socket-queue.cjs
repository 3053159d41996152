// claim: An HTTP request that never gets a socket reports from a tick that the call queues.
// rules: HTTP-5
// needs: http, http-extras, immediates, next-tick
// tier: stable
// Generated from cases/tables.
const http = require('node:http');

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
  abort: (done) =>
    http
      .request({ createConnection() {} })
      .on('abort', done)
      .abort(),
  'a failed createConnection': (done) =>
    http.request({ createConnection: (_, callback) => callback(new Error()) }).on('error', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
