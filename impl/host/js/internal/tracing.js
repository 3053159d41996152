// Loaded only under --trace-loop. It tells the trace which line gave a promise job its callback.
// The wrappers run inside the jobs that would run anyway, so no order changes.

const { defineHidden } = require('internal/properties');

const native = binding('tasks');
const { apply } = Reflect;

// Labels for the built-in modules' own callbacks.
const labels = new WeakMap();

function labelled(callback, label, stack) {
  if (typeof callback !== 'function') return callback;
  return (...args) => {
    native.jobOrigin(labels.get(callback) ?? label, stack);
    return apply(callback, undefined, args);
  };
}

const engineThen = Promise.prototype.then;
defineHidden(Promise.prototype, 'then', function then(onFulfilled, onRejected) {
  const stack = native.callStack();
  return apply(engineThen, this, [
    labelled(onFulfilled, 'then', stack),
    labelled(onRejected, 'catch', stack),
  ]);
});

const { queueMicrotask } = native;
native.queueMicrotask = (callback) =>
  queueMicrotask(labelled(callback, 'queueMicrotask', native.callStack()));

module.exports = { labels };
