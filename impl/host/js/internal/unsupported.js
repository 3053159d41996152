// Stand-ins for what Node has and loopjs does not. Each throws an error that names it.
// `names` is separated by spaces, and `owner` is what a script calls `target`.

const { defineHidden } = require('internal/properties');

const refusingGetters = new WeakSet();

function refuse(owner, name) {
  throw require('internal/errors').unsupported(owner ? `${owner}.${name}` : name);
}

// `object`, except that reading a member which it lacks throws if `pattern` matches the name.
const refusingOthers = (object, owner, pattern) =>
  new Proxy(object, {
    get(_object, name, receiver) {
      if (typeof name === 'string' && !(name in object) && pattern.test(name)) refuse(owner, name);
      return Reflect.get(object, name, receiver);
    },
  });

const PUBLIC_NAME = /^(?!then$)[A-Za-z]/;

function refusingFunction(owner, name) {
  function refusal() {
    refuse(owner, name);
  }
  const path = owner ? `${owner}.${name}` : name;
  refusal.prototype = refusingOthers({}, `${path}.prototype`, PUBLIC_NAME);
  return refusingOthers(refusal, path, PUBLIC_NAME);
}

const split = (names) => names.replaceAll('\n', ' ').split(' ').filter(Boolean);

// Functions and classes, which throw when they are used. A script may put its own in their place.
function declareUnsupported(target, owner, names) {
  for (const name of split(names)) {
    let standIn;
    Object.defineProperty(target, name, {
      get: () => (standIn ??= refusingFunction(owner, name)),
      set(value) {
        Object.defineProperty(this, name, {
          value,
          writable: true,
          configurable: true,
          enumerable: true,
        });
      },
      configurable: true,
    });
  }
}

// Other properties, which throw when they are read. Setting one throws too, unless it is a global.
function declareUnsupportedValues(target, owner, names) {
  for (const name of split(names)) {
    const get = () => refuse(owner, name);
    const set = target === globalThis ? (value) => defineHidden(target, name, value) : get;
    refusingGetters.add(get);
    Object.defineProperty(target, name, { get, set, configurable: true });
  }
}

// Every other name that begins with two capitals, or with a capital and an underscore.
const refuseOtherConstants = (target, owner) =>
  Object.setPrototypeOf(target, refusingOthers({}, owner, /^[A-Z][A-Z\d_]/));

const isUnsupportedValue = (target, name) =>
  refusingGetters.has(Object.getOwnPropertyDescriptor(target, name)?.get);

module.exports = {
  declareUnsupported,
  declareUnsupportedValues,
  isUnsupportedValue,
  refuseOtherConstants,
};
