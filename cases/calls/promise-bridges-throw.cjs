// claim: The outcome of a promise reaches a callback or an error listener so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: events, process, util, util-extras
// tier: stable
// Generated from cases/tables.
const events = require('node:events');
const util = require('node:util');

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
    });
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
