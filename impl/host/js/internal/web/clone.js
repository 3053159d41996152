// The structured clone algorithm.

const { invalidArgType, missingArgs } = require('internal/errors');
const { STANDARD_ERRORS } = require('internal/language');
const { DOMException } = require('internal/web/dom_exception');
const types = require('util/types');

// The method of an object that can only be moved. It returns {moved, commit, arrive}: the object
// that takes its place, what to call once the clone has succeeded, and what to call on delivery.
const TRANSFER = Symbol('transfer');

const cloneError = (message) => new DOMException(message, 'DataCloneError');

const OPAQUE = [
  'isPromise',
  'isWeakMap',
  'isWeakSet',
  'isProxy',
  'isGeneratorObject',
  'isSymbolObject',
];

// A value with nothing inside it to clone, or undefined.
function cloneLeaf(value) {
  if (types.isDate(value)) return new Date(value);
  if (types.isRegExp(value)) return new RegExp(value);
  if (types.isSharedArrayBuffer(value)) return value;
  if (types.isArrayBuffer(value)) return value.slice(0);
  if (types.isBoxedPrimitive(value)) return Object(value.valueOf());
  if (value instanceof DOMException)
    return Object.assign(new DOMException(value.message, value.name), { stack: value.stack });
  return undefined;
}

function cloneObject(value, copies) {
  const clone = (inner) => cloneValue(inner, copies);
  const remember = (copy) => copies.set(value, copy).get(value);
  const leaf = cloneLeaf(value);
  if (leaf !== undefined) return remember(leaf);
  if (ArrayBuffer.isView(value)) {
    const View = globalThis[value[Symbol.toStringTag]];
    return remember(
      new View(clone(value.buffer), value.byteOffset, value.length ?? value.byteLength),
    );
  }
  if (types.isMap(value)) {
    const map = remember(new Map());
    for (const [key, item] of [...value]) map.set(clone(key), clone(item));
    return map;
  }
  if (types.isSet(value)) {
    const set = remember(new Set());
    for (const item of [...value]) set.add(clone(item));
    return set;
  }
  if (types.isNativeError(value)) {
    const Type = STANDARD_ERRORS.includes(value.name) ? globalThis[value.name] : Error;
    const error = remember(
      new Type(value.message, Object.hasOwn(value, 'cause') ? { cause: null } : undefined),
    );
    if (Object.hasOwn(value, 'cause')) error.cause = clone(value.cause);
    return Object.assign(error, { stack: value.stack });
  }
  const copy = remember(Array.isArray(value) ? new Array(value.length) : {});
  for (const key of Object.keys(value)) {
    Object.defineProperty(copy, key, {
      value: clone(value[key]),
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }
  return copy;
}

function cloneValue(value, copies) {
  if (typeof value === 'symbol' || typeof value === 'function')
    throw cloneError(`${String(value)} could not be cloned.`);
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (OPAQUE.some((test) => types[test](value)))
    throw cloneError(`#<${value[Symbol.toStringTag] ?? 'Object'}> could not be cloned.`);
  if (value[TRANSFER])
    throw cloneError(
      'Object that needs transfer was found in message but not listed in transferList',
    );
  return cloneObject(value, copies);
}

function planTransfer(item) {
  if (item?.[TRANSFER]) return item[TRANSFER]();
  if (!types.isArrayBuffer(item)) throw cloneError('Found invalid object in transferList.');
  if (item.detached) throw cloneError('An ArrayBuffer is detached and could not be cloned');
  return { moved: item.slice(0), commit: () => item.transfer(0) };
}

// Returns {data, arrive}. On delivery, arrive() returns the ports that came along.
function cloneMessage(value, transferList) {
  if (new Set(transferList).size < transferList.length)
    throw cloneError('Transfer list contains a duplicate');
  const plans = transferList.map(planTransfer);
  const data = cloneValue(
    value,
    new Map(transferList.map((item, index) => [item, plans[index].moved])),
  );
  for (const { commit } of plans) commit();
  return { data, arrive: () => plans.flatMap((plan) => plan.arrive?.() ?? []) };
}

function toTransferList(list, name) {
  if (list === undefined) return [];
  if (typeof list === 'object' && list?.[Symbol.iterator]) return [...list];
  throw invalidArgType(name, 'Iterable', list);
}

function structuredClone(...args) {
  if (args.length === 0) throw missingArgs('value');
  const { data, arrive } = cloneMessage(
    args[0],
    toTransferList(args[1]?.transfer, 'options.transfer'),
  );
  arrive();
  return data;
}

module.exports = { TRANSFER, cloneError, cloneMessage, structuredClone, toTransferList };
