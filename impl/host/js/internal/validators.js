// Argument checks. Each throws the error that Node throws, and returns nothing.

const { invalidArgType, invalidArgValue, outOfRange } = require('internal/errors');

const ofType = (type, expected = type) =>
  function validateType(value, name) {
    if (typeof value !== type) throw invalidArgType(name, expected, value);
  };

function validateNumber(value, name, min, max) {
  if (typeof value !== 'number') throw invalidArgType(name, 'number', value);
  const isLimited = min !== undefined || max !== undefined;
  if (value < min || value > max || (isLimited && Number.isNaN(value))) {
    const limits = [min !== undefined && `>= ${min}`, max !== undefined && `<= ${max}`];
    throw outOfRange(name, limits.filter(Boolean).join(' && '), value);
  }
}

function validateInteger(
  value,
  name,
  min = Number.MIN_SAFE_INTEGER,
  max = Number.MAX_SAFE_INTEGER,
) {
  validateNumber(value, name);
  if (!Number.isInteger(value)) throw outOfRange(name, 'an integer', value);
  validateNumber(value, name, min, max);
}

function validateObject(value, name) {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) {
    throw invalidArgType(name, 'Object', value);
  }
}

function validateArray(value, name) {
  if (!Array.isArray(value)) throw invalidArgType(name, 'Array', value);
}

function validateOneOf(value, name, allowed) {
  if (allowed.includes(value)) return;
  const choices = allowed.map((one) => (typeof one === 'string' ? `'${one}'` : String(one)));
  throw invalidArgValue(name, value, `must be one of: ${choices.join(', ')}`);
}

// A missing signal is allowed.
function validateAbortSignal(signal, name) {
  if (signal === undefined) return;
  if (signal === null || typeof signal !== 'object' || !('aborted' in signal)) {
    throw invalidArgType(name, 'AbortSignal', signal);
  }
}

module.exports = {
  validateAbortSignal,
  validateArray,
  validateBoolean: ofType('boolean'),
  validateFunction: ofType('function', 'Function'),
  validateInt32: (value, name, min = -(2 ** 31), max = 2 ** 31 - 1) =>
    validateInteger(value, name, min, max),
  validateInteger,
  validateNumber,
  validateObject,
  validateOneOf,
  validateString: ofType('string'),
  validateUint32: (value, name, min = 0) => validateInteger(value, name, min, 2 ** 32 - 1),
};
