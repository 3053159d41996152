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

const lazyGetters = new WeakSet();

// A property whose value is made on first use, so that start-up does not pay for it.
function defineLazy(target, name, make, enumerable = true) {
  const settle = (value) => {
    Reflect.defineProperty(target, name, { value, writable: true, configurable: true, enumerable });
    return value;
  };
  const get = () => settle(make());
  lazyGetters.add(get);
  Object.defineProperty(target, name, {
    get,
    set: settle,
    configurable: true,
    enumerable,
  });
}

// Lends `target` these exports of a built-in module, which is loaded when one is first used.
function defineFromModule(target, id, names, enumerable = true) {
  for (const name of names) defineLazy(target, name, () => require(id)[name], enumerable);
}

// Whether a lazy property has been neither read nor replaced.
const isUntouched = (target, name) => lazyGetters.has(target.__lookupGetter__(name));

function defineTag(Class) {
  Object.defineProperty(Class.prototype, Symbol.toStringTag, {
    value: Class.name,
    configurable: true,
  });
}

module.exports = {
  customInspect: Symbol.for('nodejs.util.inspect.custom'),
  customPromisify: Symbol.for('nodejs.util.promisify.custom'),
  defineFromModule,
  defineHidden,
  defineLazy,
  defineTag,
  isUntouched,
  // On a function whose callback has several results: their names, for util.promisify.
  resultNames: Symbol('resultNames'),
};
