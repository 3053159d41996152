// util.format.

const { showNumber } = require('internal/inspect/primitives');

const inspect = (value, options) => require('internal/inspect').inspect(value, options);

const BUILT_IN_TEXT = [
  Object,
  Array,
  Date,
  Error,
  RegExp,
  Number,
  String,
  Boolean,
  Symbol,
  BigInt,
  Uint8Array,
].flatMap(({ prototype }) => [prototype.toString, prototype[Symbol.toPrimitive]]);

// An object is converted only if the script gave it a conversion.
function asString(value, options) {
  if (typeof value === 'number' || typeof value === 'bigint') return showNumber(value, options);
  if (typeof value !== 'object' || value === null) return String(value);
  const isBuiltIn = [value.toString, value[Symbol.toPrimitive]].every((method) =>
    BUILT_IN_TEXT.includes(method),
  );
  return isBuiltIn ? inspect(value, { ...options, depth: 0 }) : String(value);
}

const numeric = (convert) => (value, options) => {
  if (typeof value === 'symbol') return 'NaN';
  return showNumber(
    typeof value === 'bigint' && convert !== parseFloat ? value : convert(value),
    options,
  );
};

function asJson(value) {
  try {
    return JSON.stringify(value);
  } catch (error) {
    if (error instanceof TypeError && /circular/i.test(error.message)) return '[Circular]';
    throw error;
  }
}

const CONVERSIONS = {
  s: asString,
  d: numeric(Number),
  i: numeric(parseInt),
  f: numeric(parseFloat),
  j: asJson,
  o: (value, options) => inspect(value, { ...options, showHidden: true, depth: 4 }),
  O: inspect,
  c: () => '',
};

function plain(value, options) {
  if (typeof value === 'string') return value;
  return typeof value === 'number' ? showNumber(value, options) : inspect(value, options);
}

function formatWithOptions(options, ...args) {
  const [first, ...rest] = args;
  if (typeof first !== 'string' || rest.length === 0 || !first.includes('%')) {
    return args.map((value) => plain(value, options)).join(' ');
  }
  const filled = first.replace(/%([sdifjoOc%])/g, (placeholder, letter) => {
    if (letter === '%') return letter;
    return rest.length > 0 ? CONVERSIONS[letter](rest.shift(), options) : placeholder;
  });
  return [filled, ...rest].map((value) => plain(value, options)).join(' ');
}

module.exports = { format: (...args) => formatWithOptions(undefined, ...args), formatWithOptions };
