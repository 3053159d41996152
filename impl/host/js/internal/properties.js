// Shorthands for the kinds of property that Node's objects have.

function defineHidden(target, name, value) {
  Object.defineProperty(target, name, {
    __proto__: null,
    value,
    writable: true,
    configurable: true,
    enumerable: false,
  });
}

// A property whose value is made on first use, so that start-up does not pay for it.
function defineLazy(target, name, make, enumerable = true) {
  const settle = (value) => {
    Reflect.defineProperty(target, name, { value, writable: true, configurable: true, enumerable });
    return value;
  };
  Object.defineProperty(target, name, {
    get: () => settle(make()),
    set: settle,
    configurable: true,
    enumerable,
  });
}

function defineTag(Class) {
  Object.defineProperty(Class.prototype, Symbol.toStringTag, {
    value: Class.name,
    configurable: true,
  });
}

module.exports = {
  customInspect: Symbol.for('nodejs.util.inspect.custom'),
  customPromisify: Symbol.for('nodejs.util.promisify.custom'),
  defineHidden,
  defineLazy,
  defineTag,
  // On a function whose callback has several results: their names, for util.promisify.
  resultNames: Symbol('resultNames'),
};
