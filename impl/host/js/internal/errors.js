// Errors with Node's codes and messages. Every function here returns the error; the caller throws.

const inspect = (value, options) => require('internal/inspect').inspect(value, options);

// Node shows the code in the stack and in toString(), but leaves `name` alone.
function nodeError(Type, code, message) {
  const error = new Type(message);
  const hidden = { writable: true, configurable: true };
  Object.defineProperty(error, 'toString', { ...hidden, value: toStringWithCode });
  error.code = code;
  error.stack = `${error}${error.stack.slice(`${error.name}: ${message}`.length)}`;
  return error;
}

function toStringWithCode() {
  return `${this.name} [${this.code}]: ${this.message}`;
}

const shorten = (text, limit, kept) => (text.length > limit ? `${text.slice(0, kept)}...` : text);

// The words after "Received".
function describeValue(value) {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object') {
    const type = value.constructor;
    return type && 'name' in type ? `an instance of ${type.name}` : inspect(value, { depth: -1 });
  }
  if (typeof value !== 'string') return `type ${typeof value} (${inspect(value)})`;
  const text = shorten(value, 28, 25);
  return `type string (${text.includes("'") ? JSON.stringify(text) : `'${text}'`})`;
}

function alternatives(words) {
  if (words.length < 3) return words.join(' or ');
  return `${words.slice(0, -1).join(', ')}, or ${words.at(-1)}`;
}

const TYPE_NAME = /^(string|[Ff]unction|number|[Oo]bject|boolean|bigint|symbol)$/;
const CLASS_NAME = /^[A-Z][a-zA-Z0-9]*$/;

function describeExpected(expected) {
  const types = expected.filter((one) => TYPE_NAME.test(one)).map((one) => one.toLowerCase());
  const rest = expected.filter((one) => !TYPE_NAME.test(one));
  const classes = rest.filter((one) => CLASS_NAME.test(one));
  const others = rest.filter((one) => !CLASS_NAME.test(one));
  if (classes.length > 0 && types.includes('object')) {
    types.splice(types.indexOf('object'), 1);
    classes.push('Object');
  }
  const parts = [];
  if (types.length > 0)
    parts.push(`${types.length > 1 ? 'one ' : ''}of type ${alternatives(types)}`);
  if (classes.length > 0) parts.push(`an instance of ${alternatives(classes)}`);
  if (others.length > 1) parts.push(`one of ${alternatives(others)}`);
  if (others.length === 1) parts.push(/[A-Z]/.test(others[0]) ? `an ${others[0]}` : others[0]);
  return parts.join(' or ');
}

const roleOf = (name) => (name.includes('.') ? 'property' : 'argument');

// `expected` is a type or class name, or a list of them.
function invalidArgType(name, expected, value) {
  const subject = name.endsWith(' argument') ? name : `"${name}" ${roleOf(name)}`;
  const wanted = describeExpected([expected].flat());
  const message = `The ${subject} must be ${wanted}. Received ${describeValue(value)}`;
  return nodeError(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

function invalidArgValue(name, value, reason = 'is invalid') {
  const received = shorten(inspect(value), 128, 128);
  const message = `The ${roleOf(name)} '${name}' ${reason}. Received ${received}`;
  return nodeError(TypeError, 'ERR_INVALID_ARG_VALUE', message);
}

function outOfRange(name, range, value) {
  const large =
    (Number.isInteger(value) || typeof value === 'bigint') &&
    (value > 2 ** 32 || value < -(2 ** 32));
  const received = inspect(value, { numericSeparator: large });
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${received}`;
  return nodeError(RangeError, 'ERR_OUT_OF_RANGE', message);
}

function missingArgs(...names) {
  const quoted = names.map((name) => `"${name}"`);
  const list = alternatives(quoted).replace(/ or (?=[^ ]*$)/, ' and ');
  const message = `The ${list} argument${names.length > 1 ? 's' : ''} must be specified`;
  return nodeError(TypeError, 'ERR_MISSING_ARGS', message);
}

const invalidThis = (type) =>
  nodeError(TypeError, 'ERR_INVALID_THIS', `Value of "this" must be of type ${type}`);

const illegalConstructor = () =>
  nodeError(TypeError, 'ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor');

// For an API, or an option of one, that Node has and loopjs does not.
const unsupported = (api) =>
  nodeError(Error, 'ERR_LOOPJS_UNSUPPORTED', `${api} is not supported by loopjs`);

module.exports = {
  describeValue,
  illegalConstructor,
  invalidArgType,
  invalidArgValue,
  invalidThis,
  missingArgs,
  nodeError,
  outOfRange,
  unsupported,
};
