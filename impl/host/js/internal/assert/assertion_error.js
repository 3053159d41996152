const { inspect } = require('internal/inspect');
const { validateObject } = require('internal/validators');

const LEADS = {
  strictEqual: 'Expected values to be strictly equal:',
  deepStrictEqual: 'Expected values to be strictly deep-equal:',
  partialDeepStrictEqual: 'Expected values to be partially and strictly deep-equal:',
  notStrictEqual: 'Expected "actual" to be strictly unequal to:',
  notDeepStrictEqual: 'Expected "actual" not to be strictly deep-equal to:',
  notDeepEqual: 'Expected "actual" not to be loosely deep-equal to:',
};

const show = (value) =>
  inspect(value, {
    compact: false,
    customInspect: false,
    depth: 1000,
    maxArrayLength: Infinity,
    sorted: true,
    getters: true,
  });

// Marks the lines between the common beginning and the common end.
function difference(actual, expected) {
  const shortest = Math.min(actual.length, expected.length);
  let head = 0;
  while (head < shortest && actual[head] === expected[head]) head++;
  let tail = 0;
  while (head + tail < shortest && actual.at(-1 - tail) === expected.at(-1 - tail)) tail++;
  const marked = (mark, lines) => lines.map((line) => `${mark} ${line}`);
  return [
    ...marked(' ', actual.slice(0, head)),
    ...marked('+', actual.slice(head, actual.length - tail)),
    ...marked('-', expected.slice(head, expected.length - tail)),
    ...marked(' ', actual.slice(actual.length - tail)),
  ].join('\n');
}

function describeInequality(actual, expected, operator) {
  const [first, second] = [show(actual), show(expected)];
  if (first === second)
    return `Values have same structure but are not reference-equal:\n\n${first}\n`;
  const quoteMarks = [actual, expected].filter((value) => typeof value === 'string').length * 2;
  const isShort =
    first.length + second.length - quoteMarks <= 12 && !(first + second).includes('\n');
  if (isShort) return `${LEADS[operator]}\n\n${first} !== ${second}\n`;
  return `${LEADS[operator]}\n+ actual - expected\n\n${difference(first.split('\n'), second.split('\n'))}\n`;
}

function describe({ actual, expected, operator }) {
  if (operator === 'deepEqual') {
    return `Expected values to be loosely deep-equal:\n\n${show(actual)}\n\nshould loosely deep-equal\n\n${show(expected)}`;
  }
  if (!Object.hasOwn(LEADS, operator)) return `${show(actual)} ${operator} ${show(expected)}`;
  if (!operator.startsWith('not')) return describeInequality(actual, expected, operator);
  const text = show(actual);
  return `${LEADS[operator]}${text.length > 5 ? '\n\n' : ' '}${text}${text.includes('\n') ? '\n' : ''}`;
}

class AssertionError extends Error {
  constructor(options) {
    validateObject(options, 'options');
    const { message, actual, expected, operator, stackStartFn } = options;
    const generatedMessage = message === undefined || message === null;
    super(generatedMessage ? describe(options) : String(message));
    Object.defineProperty(this, 'name', {
      value: 'AssertionError [ERR_ASSERTION]',
      writable: true,
      configurable: true,
    });
    Error.captureStackTrace(this, stackStartFn ?? AssertionError);
    this.name = 'AssertionError';
    Object.assign(this, { generatedMessage, code: 'ERR_ASSERTION', actual, expected, operator });
  }

  toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  }
}

// Throws the script's `message`, or else `fallback`, or else one made from the values.
function fail({ message, fallback, ...details }) {
  if (message instanceof Error) throw message;
  const error = new AssertionError({ ...details, message: message ?? fallback });
  error.generatedMessage = message === undefined || message === null;
  throw error;
}

module.exports = { AssertionError, fail };
