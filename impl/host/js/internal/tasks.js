// process.nextTick and queueMicrotask. Their queues are in impl/node and in the engine.

const native = binding('tasks');

// Those who schedule test the type themselves: calling a validator would be a tenth of their cost.
const notAFunction = (callback) =>
  require('internal/errors').invalidArgType('callback', 'Function', callback);

function nextTick(callback, ...args) {
  if (typeof callback !== 'function') throw notAFunction(callback);
  // EXIT-4
  if (!process._exiting) native.nextTick(callback, args.length > 0 ? args : undefined);
}

function queueMicrotask(callback) {
  if (typeof callback !== 'function') throw notAFunction(callback);
  native.queueMicrotask(callback);
}

module.exports = { nextTick, notAFunction, queueMicrotask };
