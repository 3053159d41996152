// claim: A socket whose own lookup function fails at once emits its error from a later tick, ahead of microtasks.
// rules: NET-13
// needs: immediates, net, net-extras, next-tick
// tier: stable
// Generated from cases/tables.
const net = require('node:net');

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

function connect(autoSelectFamily, ...answer) {
  const lookup = (_host, _options, callback) => callback(...answer);
  return net.connect({ host: 'localhost', port: 1, autoSelectFamily, lookup });
}

const calls = {
  'an error': (done) => connect(false, new Error()).on('error', done),
  'a bad address': (done) => connect(false, null, 'bad', 4).on('error', done),
  'a bad family': (done) => connect(false, null, '127.0.0.1', 5).on('error', done),
  'an error, for all families': (done) => connect(true, new Error()).on('error', done),
  'a bad address, for all families': (done) =>
    connect(true, null, [{ address: 'bad', family: 4 }]).on('error', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
