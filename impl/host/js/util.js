const { invalidArgType, nodeError } = require('internal/errors');
const { format, formatWithOptions } = require('internal/format');
const { inspect } = require('internal/inspect');
const {
  customPromisify,
  defineFromModule,
  defineHidden,
  defineLazy,
  resultNames,
} = require('internal/properties');
const { declareUnsupported } = require('internal/unsupported');
const {
  validateAbortSignal,
  validateFunction,
  validateInteger,
  validateObject,
  validateString,
} = require('internal/validators');

function markPromisified(promisified) {
  return Object.defineProperty(promisified, customPromisify, {
    value: promisified,
    configurable: true,
  });
}

function promisify(original) {
  validateFunction(original, 'original');
  const custom = original[customPromisify];
  if (custom) {
    validateFunction(custom, 'util.promisify.custom');
    return markPromisified(custom);
  }
  const names = original[resultNames];
  function promisified(...args) {
    return new Promise((resolve, reject) => {
      original.call(this, ...args, (error, ...results) => {
        if (error) reject(error);
        else if (names === undefined || results.length < 2) resolve(results[0]);
        else resolve(Object.fromEntries(names.map((name, index) => [name, results[index]])));
      });
    });
  }
  Object.setPrototypeOf(promisified, Object.getPrototypeOf(original));
  const { prototype: _prototype, ...properties } = Object.getOwnPropertyDescriptors(original);
  return Object.defineProperties(markPromisified(promisified), properties);
}
promisify.custom = customPromisify;

function callbackify(original) {
  validateFunction(original, 'original');
  const asError = (reason) =>
    reason ||
    Object.assign(
      nodeError(Error, 'ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value'),
      { reason },
    );
  function callbackified(...args) {
    const last = args.pop();
    validateFunction(last, 'last argument');
    const callback = last.bind(this);
    original.apply(this, args).then(
      (value) => process.nextTick(callback, null, value),
      (reason) => process.nextTick(callback, asError(reason)),
    );
  }
  return Object.defineProperties(callbackified, {
    name: { value: `${original.name}Callbackified` },
    length: { value: original.length + 1 },
  });
}

const warnedCodes = new Set();

function deprecate(original, message, code) {
  if (code !== undefined) validateString(code, 'code');
  const key = code ?? Symbol();
  function deprecated(...args) {
    if (!process.noDeprecation && !warnedCodes.has(key)) {
      warnedCodes.add(key);
      process.emitWarning(message, 'DeprecationWarning', code, deprecated);
    }
    return new.target ? Reflect.construct(original, args, new.target) : original.apply(this, args);
  }
  if (original.prototype) deprecated.prototype = original.prototype;
  return Object.setPrototypeOf(deprecated, original);
}

function inherits(Child, Parent) {
  if (Child === undefined || Child === null) throw invalidArgType('ctor', 'Function', Child);
  if (Parent === undefined || Parent === null)
    throw invalidArgType('superCtor', 'Function', Parent);
  if (Parent.prototype === undefined)
    throw invalidArgType('superCtor.prototype', 'Object', undefined);
  defineHidden(Child, 'super_', Parent);
  Object.setPrototypeOf(Child.prototype, Parent.prototype);
}

async function aborted(signal, resource) {
  validateAbortSignal(signal ?? null, 'signal');
  validateObject(resource, 'resource');
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => require('events').addAbortListener(signal, resolve));
}

function debuglog(section) {
  const name = section.toUpperCase();
  const enabled = (process.env.NODE_DEBUG ?? '').toUpperCase().split(',').includes(name);
  const log = (...args) => {
    if (enabled) process.stderr.write(`${name} ${process.pid}: ${format(...args)}\n`);
  };
  return Object.assign(log, { enabled });
}

function getSystemErrorName(status) {
  validateInteger(status, 'err', Number.MIN_SAFE_INTEGER, -1);
  return require('internal/system_errors').statusName(status);
}

module.exports = {
  aborted,
  callbackify,
  debug: debuglog,
  debuglog,
  deprecate,
  format,
  formatWithOptions,
  getSystemErrorName,
  inherits,
  inspect,
  isArray: Array.isArray,
  isDeepStrictEqual: (first, second) =>
    require('internal/assert/equality').isDeepEqual(first, second, 'strict'),
  promisify,
};
defineLazy(module.exports, 'types', () => require('util/types'));
defineFromModule(module.exports, 'internal/web/encoding', ['TextDecoder', 'TextEncoder']);
declareUnsupported(
  module.exports,
  'util',
  `MIMEParams MIMEType convertProcessSignalToExitCode diff getCallSites getSystemErrorMap
   getSystemErrorMessage parseArgs parseEnv setTraceSigInt stripVTControlCharacters styleText
   toUSVString transferableAbortController transferableAbortSignal`,
);
