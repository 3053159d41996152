// claim: The outcome of a promise reaches a callback or an error listener from a tick that follows the microtasks.
// rules: CALL-5
// needs: events, immediates, next-tick, util, util-extras
// tier: stable
// Generated from cases/tables.
const events = require('node:events');
const util = require('node:util');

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
  'callbackify, fulfilled': (done) => util.callbackify(async () => {})(done),
  'callbackify, rejected': (done) => util.callbackify(() => Promise.reject(new Error()))(done),
  captureRejections: (done) => {
    const emitter = new events.EventEmitter({ captureRejections: true });
    emitter
      .on('error', done)
      .on('event', () => Promise.reject(new Error()))
      .emit('event');
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
