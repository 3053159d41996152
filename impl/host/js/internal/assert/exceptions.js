// assert.throws and its relatives.

const { fail } = require('internal/assert/assertion_error');
const { isDeepEqual } = require('internal/assert/equality');
const { describeValue, invalidArgType, invalidArgValue, nodeError } = require('internal/errors');
const { inspect } = require('internal/inspect');
const { validateFunction } = require('internal/validators');
const { isPromise, isRegExp } = require('util/types');

const isErrorClass = (Class) =>
  Class === Error || Object.prototype.isPrototypeOf.call(Error, Class);

// Each of these says what is wrong with `error`, or returns undefined.

function faultByFunction(error, check) {
  if (check.prototype !== undefined && error instanceof check) return undefined;
  if (isErrorClass(check)) {
    const received =
      error instanceof Error
        ? `"${error.constructor.name}"\n\nError message:\n\n${error.message}`
        : `"${inspect(error)}"`;
    return `The error is expected to be an instance of "${check.name}". Received ${received}`;
  }
  const verdict = check.call({}, error);
  if (verdict === true) return undefined;
  const subject = check.name
    ? `The "${check.name}" validation function`
    : 'The validation function';
  return `${subject} is expected to return "true". Received ${inspect(verdict)}\n\nCaught error:\n\n${error}`;
}

function faultByFields(error, template) {
  const keys = [
    ...Object.keys(template),
    ...(template instanceof Error ? ['name', 'message'] : []),
  ];
  if (keys.length === 0) throw invalidArgValue('error', template, 'may not be an empty object');
  if (typeof error !== 'object' || error === null)
    return `Expected an error like ${inspect(template)}, not ${inspect(error)}`;
  const matches = (key) =>
    (typeof error[key] === 'string' && isRegExp(template[key]) && template[key].test(error[key])) ||
    (key in error && isDeepEqual(error[key], template[key], 'strict'));
  const wrong = keys.filter((key) => !matches(key));
  if (wrong.length === 0) return undefined;
  const lines = wrong.flatMap((key) => [
    `+ ${key}: ${inspect(error[key])}`,
    `- ${key}: ${inspect(template[key])}`,
  ]);
  return `Expected values to be strictly deep-equal:\n+ actual - expected\n\n${lines.join('\n')}\n`;
}

function faultOf(error, expected) {
  if (typeof expected === 'function') return faultByFunction(error, expected);
  if (!isRegExp(expected)) return faultByFields(error, expected);
  if (expected.test(String(error))) return undefined;
  return `The input did not match the regular expression ${inspect(expected)}. Input:\n\n${inspect(String(error))}\n`;
}

const nounFor = (operator) => (/reject/i.test(operator) ? 'rejection' : 'exception');
const ending = (message) => (message ? `: ${message}` : '.');

function checkExpectation(outcome, args) {
  const [expected] = args;
  const isText = typeof expected === 'string';
  if (isText ? args.length > 1 : !['object', 'function', 'undefined'].includes(typeof expected)) {
    throw invalidArgType('error', ['Object', 'Error', 'Function', 'RegExp'], expected);
  }
  if (isText && outcome && (outcome.error?.message ?? outcome.error) === expected) {
    const subject = typeof outcome.error === 'string' ? 'error' : 'error message';
    const reason = `The ${subject} "${expected}" is identical to the message.`;
    throw nodeError(
      TypeError,
      'ERR_AMBIGUOUS_ARGUMENT',
      `The "error/message" argument is ambiguous. ${reason}`,
    );
  }
}

// An outcome is {error}, or undefined when nothing was thrown.
function expectError(operator, outcome, args) {
  checkExpectation(outcome, args);
  const [expected, message] = typeof args[0] === 'string' ? [undefined, args[0]] : args;
  if (outcome === undefined) {
    const name = expected?.name ? ` (${expected.name})` : '';
    fail({
      expected,
      operator,
      message: `Missing expected ${nounFor(operator)}${name}${ending(message)}`,
    });
  }
  const fallback = expected ? faultOf(outcome.error, expected) : undefined;
  if (fallback !== undefined)
    fail({ actual: outcome.error, expected, operator, message, fallback });
}

function expectNoError(operator, outcome, args) {
  if (outcome === undefined) return;
  const { error } = outcome;
  const [expected, message] = typeof args[0] === 'string' ? [undefined, args[0]] : args;
  if (expected && typeof expected !== 'function' && !isRegExp(expected)) {
    throw invalidArgType('expected', ['Function', 'RegExp'], expected);
  }
  if (expected && faultOf(error, expected) !== undefined) throw error;
  const text = `Got unwanted ${nounFor(operator)}${ending(message)}\nActual message: "${error?.message}"`;
  fail({ actual: error, expected, operator, message: text });
}

function outcomeOf(action) {
  validateFunction(action, 'fn');
  try {
    action();
    return undefined;
  } catch (error) {
    return { error };
  }
}

const isThenable = (value) =>
  isPromise(value) ||
  (typeof value === 'object' &&
    typeof value?.then === 'function' &&
    typeof value.catch === 'function');

async function eventualOutcomeOf(action) {
  const promise = typeof action === 'function' ? action() : action;
  if (!isThenable(promise)) {
    if (promise === action) throw invalidArgType('promiseFn', ['Function', 'Promise'], action);
    const message = `Expected instance of Promise to be returned from the "promiseFn" function but got ${describeValue(promise)}.`;
    throw nodeError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
  }
  try {
    await promise;
    return undefined;
  } catch (error) {
    return { error };
  }
}

module.exports = {
  throws: (action, ...args) => expectError('throws', outcomeOf(action), args),
  doesNotThrow: (action, ...args) => expectNoError('doesNotThrow', outcomeOf(action), args),
  rejects: async (action, ...args) => expectError('rejects', await eventualOutcomeOf(action), args),
  doesNotReject: async (action, ...args) =>
    expectNoError('doesNotReject', await eventualOutcomeOf(action), args),
};
