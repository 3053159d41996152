// Plants one fault of a blind set in real Node, or runs that fault's witness.
// A set's file is compiled with `tools` in scope, and calls tools.fault() once per fault.
const { AsyncLocalStorage } = require('node:async_hooks');
const childProcess = require('node:child_process');
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const vm = require('node:vm');

const HELD_OPEN_MS = 2000;
const faults = new Map();
const inRootContext = AsyncLocalStorage.snapshot();

// Replaces a method with hook(proceed, self, ...args). proceed() passes the same arguments on,
// unless it is given others. A proxy keeps the method's own properties, such as promisify's.
function around(object, name, hook) {
  const value = new Proxy(object[name], {
    apply(method, self, args) {
      const proceed = (...others) => method.apply(self, others.length > 0 ? others : args);
      return hook(proceed, self, ...args);
    },
  });
  const enumerable = Object.prototype.propertyIsEnumerable.call(object, name);
  Object.defineProperty(object, name, { value, enumerable, writable: true, configurable: true });
}

// Puts hook(emit, self, ...args) in the way of one event.
function aroundEvent(emitter, event, hook) {
  around(emitter, 'emit', (proceed, self, name, ...args) => {
    if (name !== event) return proceed();
    const emit = (...others) => (others.length > 0 ? proceed(name, ...others) : proceed());
    return hook(emit, self, ...args) ?? true;
  });
}

// Replaces a method's last argument, if it is a function, with change(callback, self, ...args).
function aroundCallback(object, name, change) {
  around(object, name, (proceed, self, ...args) => {
    if (typeof args.at(-1) !== 'function') return proceed();
    const callback = args.pop();
    return proceed(...args, change(callback, self, ...args));
  });
}

// Calls change(result, ...args) on whatever a method returns.
function onResult(object, name, change) {
  around(object, name, (proceed, _self, ...args) => {
    const result = proceed();
    change(result, ...args);
    return result;
  });
}

// Node opens a standard stream on first use, and a fault must not open it sooner.
function onStdio(name, change) {
  const descriptor = Object.getOwnPropertyDescriptor(process, name);
  Object.defineProperty(process, name, {
    ...descriptor,
    get() {
      Object.defineProperty(process, name, descriptor);
      change(process[name]);
      return process[name];
    },
  });
}

const withoutContext = (callback) =>
  function (...args) {
    return inRootContext(() => callback.apply(this, args));
  };

const log = (...words) => fs.writeSync(1, `${words.map(String).join(' ')}\n`);

const programOf = (body) => `const fs = require('node:fs'); const log = ${log}; (${body})();`;

// What witnesses use. The body of a worker or a child has `log`, and no other outer name.
const witnessTools = {
  log,
  logEvents(emitter, ...events) {
    for (const event of events) emitter.on(event, () => log(event));
    return emitter;
  },
  logIfHeldOpen() {
    setTimeout(() => {
      log('held open');
      process.exit();
    }, HELD_OPEN_MS).unref();
  },
  startWorker: (body) =>
    new (require('node:worker_threads').Worker)(programOf(body), { eval: true }),
  startChild(body, stdio = ['ignore', 'inherit', 'inherit', 'ipc']) {
    return childProcess.spawn(process.execPath, ['-e', programOf(body)], { stdio });
  },
};

function load(file, name) {
  const fault = (id, plant, witness) => faults.set(id, { plant, witness });
  const hooks = { around, aroundEvent, aroundCallback, onResult, onStdio, withoutContext };
  const source = fs.readFileSync(file, 'utf8');
  const declare = vm.compileFunction(source, ['require', 'tools'], { filename: file });
  declare(require, { fault, ...hooks, ...witnessTools });
  return faults.get(name);
}

// A child Node that is given an environment of its own gets the preload all the same.
exports.spread = () => {
  const setting = `NODE_OPTIONS=${process.env.NODE_OPTIONS}`;
  around(childProcess.ChildProcess.prototype, 'spawn', (proceed, _child, options) => {
    const pairs = options?.file === process.execPath ? options.envPairs : undefined;
    if (pairs?.every((pair) => !pair.startsWith('NODE_OPTIONS='))) pairs.push(setting);
    return proceed();
  });
};

exports.plant = (file, name) => {
  load(file, name).plant();
  syncBuiltinESMExports();
};

exports.witness = (file, name) => load(file, name).witness();
