const { AssertionError, fail } = require('internal/assert/assertion_error');
const { isDeepEqual, isLooselyEqual } = require('internal/assert/equality');
const { invalidArgType, missingArgs } = require('internal/errors');
const { inspect } = require('internal/inspect');
const { declareUnsupported } = require('internal/unsupported');
const { isRegExp } = require('util/types');

function checkTruthy(args) {
  const [actual, message] = args;
  if (actual) return;
  const fallback =
    args.length === 0
      ? 'No value argument passed to `assert.ok()`'
      : 'The expression evaluated to a falsy value';
  fail({ actual, expected: true, operator: '==', message, fallback });
}

const comparing = (operator, holds) =>
  function compare(...args) {
    if (args.length < 2) throw missingArgs('actual', 'expected');
    const [actual, expected, message] = args;
    if (!holds(actual, expected))
      fail({ actual, expected, operator, message, stackStartFn: compare });
  };

const deeply = (mode) => (actual, expected) => isDeepEqual(actual, expected, mode);
const not = (holds) => (actual, expected) => !holds(actual, expected);

const matching = (operator, wanted) => (actual, expected, message) => {
  if (!isRegExp(expected)) throw invalidArgType('regexp', 'RegExp', expected);
  if (typeof actual === 'string' && expected.test(actual) === wanted) return;
  const problem = wanted ? 'did not match' : 'was expected to not match';
  const fallback =
    typeof actual === 'string'
      ? `The input ${problem} the regular expression ${inspect(expected)}. Input:\n\n${inspect(actual)}\n`
      : `The "string" argument must be of type string. Received type ${typeof actual} (${inspect(actual)})`;
  fail({ actual, expected, operator, message, fallback });
};

function ifError(actual) {
  if (actual === null || actual === undefined) return;
  const hasMessage = typeof actual === 'object' && typeof actual.message === 'string';
  const text = hasMessage ? actual.message || (actual.constructor?.name ?? '') : inspect(actual);
  fail({
    actual,
    expected: null,
    operator: 'ifError',
    message: `ifError got unwanted exception: ${text}`,
  });
}

function ok(...args) {
  checkTruthy(args);
}

function strict(...args) {
  checkTruthy(args);
}

Object.assign(ok, require('internal/assert/exceptions'), {
  AssertionError,
  ok,
  strict,
  fail: (message) => fail({ operator: 'fail', message, fallback: 'Failed' }),
  equal: comparing('==', isLooselyEqual),
  notEqual: comparing('!=', not(isLooselyEqual)),
  strictEqual: comparing('strictEqual', Object.is),
  notStrictEqual: comparing('notStrictEqual', not(Object.is)),
  deepEqual: comparing('deepEqual', deeply('loose')),
  notDeepEqual: comparing('notDeepEqual', not(deeply('loose'))),
  deepStrictEqual: comparing('deepStrictEqual', deeply('strict')),
  notDeepStrictEqual: comparing('notDeepStrictEqual', not(deeply('strict'))),
  partialDeepStrictEqual: comparing('partialDeepStrictEqual', deeply('partial')),
  match: matching('match', true),
  doesNotMatch: matching('doesNotMatch', false),
  ifError,
});
Object.assign(strict, ok, {
  equal: ok.strictEqual,
  notEqual: ok.notStrictEqual,
  deepEqual: ok.deepStrictEqual,
  notDeepEqual: ok.notDeepStrictEqual,
});
for (const flavour of [ok, strict]) declareUnsupported(flavour, 'assert', 'Assert CallTracker');

module.exports = ok;
