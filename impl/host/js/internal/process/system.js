// The parts of `process` that only ask the system.

const { outOfRange } = require('internal/errors');
const { validateArray, validateString } = require('internal/validators');

const native = binding('process');

const variables = {};
for (const entry of native.environment()) {
  const equals = entry.indexOf('=');
  if (equals > 0) variables[entry.slice(0, equals)] = entry.slice(equals + 1);
}

function setVariable(_variables, name, value) {
  variables[`${name}`] = `${value}`;
  native.setVariable(name, variables[name]);
  return true;
}

const env = new Proxy(variables, {
  set: setVariable,
  defineProperty: (_variables, name, { value }) => setVariable(variables, name, value),
  deleteProperty(_variables, name) {
    if (typeof name === 'string') native.setVariable(name, undefined);
    return delete variables[name];
  },
});

const SECOND_NS = 1_000_000_000n;

function hrtime(since) {
  let elapsed = native.monotonicNs();
  if (since !== undefined) {
    validateArray(since, 'time');
    if (since.length !== 2) throw outOfRange('time', 2, since.length);
    elapsed -= BigInt(since[0]) * SECOND_NS + BigInt(since[1]);
  }
  const nanoseconds = ((elapsed % SECOND_NS) + SECOND_NS) % SECOND_NS;
  return [Number((elapsed - nanoseconds) / SECOND_NS), Number(nanoseconds)];
}
hrtime.bigint = native.monotonicNs;

function chdir(directory) {
  validateString(directory, 'directory');
  const status = native.chdir(directory);
  if (status !== 0)
    throw require('internal/system_errors').fileError(status, 'chdir', process.cwd(), directory);
}

function cpuUsage(since = { user: 0, system: 0 }) {
  const { user, system } = native.resourceUsage();
  return { user: user - since.user, system: system - since.system };
}

// The engine has one heap, and `rss` is the peak so far.
function memoryUsage() {
  const heap = native.heapBytes();
  return { rss: memoryUsage.rss(), heapTotal: heap, heapUsed: heap, external: 0, arrayBuffers: 0 };
}
memoryUsage.rss = () => native.resourceUsage().peakBytes;

const forwardTo = (name) => (target) => {
  const method = target?.[Symbol.for(`nodejs.${name}`)] ?? target?.[name];
  if (typeof method === 'function') method.call(target);
};

function rawDebug(...args) {
  native.write(2, `${require('internal/format').format(...args)}\n`);
}

module.exports = {
  _rawDebug: rawDebug,
  chdir,
  cpuUsage,
  env,
  hrtime,
  memoryUsage,
  ref: forwardTo('ref'),
  unref: forwardTo('unref'),
};
