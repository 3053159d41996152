const { declareUnsupported } = require('internal/unsupported');

const { classOf } = binding('values');

// A test for the engine's class of `sample`, which no change of prototype can fool.
function likeSample(...samples) {
  const classes = samples.map(classOf);
  return (value) => classes.includes(classOf(value));
}

const tagOf = (value) => Object.prototype.toString.call(value).slice('[object '.length, -1);
const functionTagged =
  (...tags) =>
  (value) =>
    typeof value === 'function' && tags.includes(tagOf(value));

const BOXES = { BigInt: 0n, Boolean: false, Number: 0, String: '', Symbol: Symbol.iterator };
const TYPED_ARRAYS = `BigInt64Array BigUint64Array Float16Array Float32Array Float64Array Int16Array
  Int32Array Int8Array Uint16Array Uint32Array Uint8Array Uint8ClampedArray`.split(/\s+/);

const isDataView = likeSample(new DataView(new ArrayBuffer(0)));
const isProxy = likeSample(new Proxy({}, {}));

module.exports = {
  isAnyArrayBuffer: likeSample(new ArrayBuffer(0), new SharedArrayBuffer(0)),
  isArgumentsObject: (value) => !isProxy(value) && tagOf(value) === 'Arguments',
  isArrayBuffer: likeSample(new ArrayBuffer(0)),
  isArrayBufferView: ArrayBuffer.isView,
  isAsyncFunction: functionTagged('AsyncFunction', 'AsyncGeneratorFunction'),
  isBoxedPrimitive: likeSample(...Object.values(BOXES).map(Object)),
  isDataView,
  isDate: likeSample(new Date(0)),
  isGeneratorFunction: functionTagged('GeneratorFunction', 'AsyncGeneratorFunction'),
  isGeneratorObject: likeSample((function* () {})(), (async function* () {})()),
  isMap: likeSample(new Map()),
  isMapIterator: likeSample(new Map().keys()),
  isModuleNamespaceObject: (value) => tagOf(value) === 'Module' && !Object.isExtensible(value),
  isNativeError: Error.isError,
  isPromise: likeSample(Promise.resolve()),
  isProxy,
  isRegExp: likeSample(/./),
  isSet: likeSample(new Set()),
  isSetIterator: likeSample(new Set().keys()),
  isSharedArrayBuffer: likeSample(new SharedArrayBuffer(0)),
  isTypedArray: (value) => ArrayBuffer.isView(value) && !isDataView(value),
  isWeakMap: likeSample(new WeakMap()),
  isWeakSet: likeSample(new WeakSet()),
};
for (const [name, sample] of Object.entries(BOXES))
  module.exports[`is${name}Object`] = likeSample(Object(sample));
for (const name of TYPED_ARRAYS) module.exports[`is${name}`] = likeSample(new globalThis[name](0));
declareUnsupported(module.exports, 'util.types', 'isCryptoKey isExternal isKeyObject');
