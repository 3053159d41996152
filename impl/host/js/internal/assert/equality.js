// Deep equality. The mode is 'strict', 'loose', or 'partial', where the second value may leave out
// properties and items of the first.

const types = require('util/types');

const isObject = (value) => typeof value === 'object' && value !== null;
const tagOf = (value) => Object.prototype.toString.call(value);
const isEnumerable = (object, key) => Object.prototype.propertyIsEnumerable.call(object, key);
const isError = (value) => types.isNativeError(value) || value instanceof Error;

// biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal means.
const isLooselyEqual = (first, second) => first == second || Object.is(first, second);

function bytesOf(value) {
  return ArrayBuffer.isView(value)
    ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
    : new Uint8Array(value);
}

class Comparison {
  // The pairs being compared, which count as equal if they come up again.
  #open = new Map();

  constructor(mode) {
    this.loose = mode === 'loose';
    this.partial = mode === 'partial';
  }

  equal(actual, expected) {
    if (Object.is(actual, expected)) return true;
    if (!isObject(actual) || !isObject(expected)) {
      return (
        this.loose && !isObject(actual) && !isObject(expected) && isLooselyEqual(actual, expected)
      );
    }
    const partners = this.#open.get(actual) ?? new Set();
    if (partners.has(expected)) return true;
    this.#open.set(actual, partners.add(expected));
    const result =
      this.#sameKind(actual, expected) &&
      this.#sameContent(actual, expected) &&
      this.#sameProperties(actual, expected);
    partners.delete(expected);
    return result;
  }

  #sameKind(actual, expected) {
    const { classOf } = binding('values');
    const strict = !this.loose && !this.partial;
    if (strict && Object.getPrototypeOf(actual) !== Object.getPrototypeOf(expected)) return false;
    const isSpecial = (value) => tagOf(value) !== '[object Object]' && !types.isProxy(value);
    if (isSpecial(actual) && isSpecial(expected) && classOf(actual) !== classOf(expected))
      return false;
    return tagOf(actual) === tagOf(expected) && isError(actual) === isError(expected);
  }

  #sameContent(actual, expected) {
    if (Array.isArray(actual))
      return this.partial ? this.#sameItems(actual, expected) : actual.length === expected.length;
    if (types.isTypedArray(actual)) return this.#sameItems(actual, expected);
    if (types.isAnyArrayBuffer(actual) || types.isDataView(actual))
      return this.#sameItems(bytesOf(actual), bytesOf(expected));
    if (types.isDate(actual) || types.isBoxedPrimitive(actual))
      return Object.is(actual.valueOf(), expected.valueOf());
    if (types.isRegExp(actual))
      return `${actual}` === `${expected}` && actual.lastIndex === expected.lastIndex;
    if (types.isSet(actual) || types.isMap(actual)) return this.#sameMembers(actual, expected);
    if (isError(actual)) {
      if (!this.partial && 'cause' in actual !== 'cause' in expected) return false;
      const isLeftOut = (key) =>
        this.partial && (expected[key] === undefined || expected[key] === '');
      return ['name', 'message', 'cause', 'errors'].every(
        (key) => isLeftOut(key) || this.equal(actual[key], expected[key]),
      );
    }
    return !types.isWeakMap(actual) && !types.isWeakSet(actual) && !types.isPromise(actual);
  }

  // Partially, the expected items must come in order, with any others between them.
  #sameItems(actual, expected) {
    if (!this.partial)
      return (
        actual.length === expected.length &&
        actual.every((item, index) => this.equal(item, expected[index]))
      );
    let matched = 0;
    for (const item of actual)
      if (matched < expected.length && this.equal(item, expected[matched])) matched++;
    return matched === expected.length;
  }

  #sameMembers(actual, expected) {
    if (this.partial ? actual.size < expected.size : actual.size !== expected.size) return false;
    const isMap = types.isMap(actual);
    const isSettled = (key) =>
      actual.has(key) &&
      expected.has(key) &&
      (!isMap || this.equal(actual.get(key), expected.get(key)));
    const [spare, wanted] = [actual, expected].map((one) =>
      [...one.entries()].filter(([key]) => !isSettled(key)),
    );
    return wanted.every(([key, value]) => {
      const index = spare.findIndex(
        (entry) => this.equal(entry[0], key) && (!isMap || this.equal(entry[1], value)),
      );
      return index >= 0 && spare.splice(index, 1);
    });
  }

  #keysOf(object) {
    const keys = this.loose
      ? Object.keys(object)
      : Reflect.ownKeys(object).filter((key) => isEnumerable(object, key));
    const itemsAreDone = types.isTypedArray(object) || (this.partial && Array.isArray(object));
    return itemsAreDone
      ? keys.filter((key) => typeof key === 'symbol' || !/^\d+$/.test(key))
      : keys;
  }

  #sameProperties(actual, expected) {
    const keys = this.#keysOf(expected);
    if (!this.partial && keys.length !== this.#keysOf(actual).length) return false;
    return keys.every((key) => isEnumerable(actual, key) && this.equal(actual[key], expected[key]));
  }
}

module.exports = {
  isDeepEqual: (actual, expected, mode) => new Comparison(mode).equal(actual, expected),
  isLooselyEqual,
};
