// Loaded only under --trace-loop. It tells the trace what only JavaScript knows, such as the line
// that gave a promise job its callback. The wrappers queue nothing, so no order changes.

const { defineHidden } = require('internal/properties');

const native = binding('tasks');
const { apply } = Reflect;
const { stringify } = JSON;

const record = (event) => native.recordEvent(stringify(event));

// Labels for the built-in modules' own callbacks.
const labels = new WeakMap();

function labelled(callback, label, stack) {
  return (...args) => {
    native.jobOrigin(labels.get(callback) ?? label, stack);
    return apply(callback, undefined, args);
  };
}

// A stand-in for a missing handler. It does what the engine would, and says that it ran.
const passingOn = (isRejection) => (outcome) => {
  record({ event: 'describe', skipped: true });
  if (isRejection) throw outcome;
  return outcome;
};

// The engine's own call, from a job, has no label.
function thenLabel(stack) {
  if (!/\((?!native|node:internal\/tracing)/.test(stack)) return '';
  return /^ {4}at (catch|finally) \(native\)/m.exec(stack)?.[1] ?? 'then';
}

const engineThen = Promise.prototype.then;
defineHidden(Promise.prototype, 'then', function then(onFulfilled, onRejected) {
  const stack = native.callStack();
  const label = thenLabel(stack);
  const handlers = [onFulfilled, onRejected].map((handler, index) =>
    labelled(typeof handler === 'function' ? handler : passingOn(index === 1), label, stack),
  );
  return apply(engineThen, this, handlers);
});

const { queueMicrotask } = native;
native.queueMicrotask = (callback) =>
  queueMicrotask(labelled(callback, 'queueMicrotask', native.callStack()));

// Has `around(call, args)` run in place of a function, which keeps its name and properties.
function intercept(target, name, around) {
  target[name] = new Proxy(target[name], {
    apply: (original, self, args) => around(() => apply(original, self, args), args),
  });
}

const callsOf = (module) =>
  Object.keys(module).filter((name) => /^[a-z]/.test(name) && typeof module[name] === 'function');

for (const [name, label] of Object.entries({ setTimeout: '', setInterval: 'interval' })) {
  intercept(require('timers'), name, (call, [, delay]) => {
    const timer = call();
    record({ event: 'describe', label, asked: Object(delay) === delay ? '' : String(delay) });
    return timer;
  });
}

// The call of `fs` that the script is in.
let operation = '';
for (const module of [require('fs'), require('fs/promises')]) {
  for (const name of callsOf(module)) {
    intercept(module, name, (call) => {
      const outer = operation;
      operation ||= name;
      try {
        return call();
      } finally {
        operation = outer;
      }
    });
  }
}

for (const name of callsOf(binding('fs'))) {
  intercept(binding('fs'), name, (call, [onResult]) => {
    const result = call();
    if (typeof onResult === 'function') record({ event: 'describe', call: name, operation });
    return result;
  });
}

intercept(process, '_fatalException', (call, [error, fromPromise]) => {
  const isHandled = call();
  if (isHandled !== false) return isHandled;
  const isError = Error.isError(error);
  const text = isError ? `${error.name}: ${error.message}` : require('util').inspect(error);
  const label = fromPromise ? 'rejection' : 'exception';
  record({ event: 'fatal', label, text, stack: isError ? `${error.stack}` : '' });
  return false;
});

module.exports = { labels };
