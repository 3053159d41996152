const assert = require('node:assert');

const ring = () => {
  const list = [];
  list.push(list);
  return list;
};
const pairs = [
  [1, '1'],
  [0, -0],
  [Number.NaN, Number.NaN],
  [
    [1, [2]],
    [1, ['2']],
  ],
  [
    [1, 2, 3],
    [1, 3],
  ],
  [{ a: 1, b: 2 }, { a: 1 }],
  [{}, Object.create(null)],
  [ring(), ring()],
  [new Set([{ a: 1 }, 2]), new Set([2, { a: 1 }])],
  [new Map([[{}, 1]]), new Map([[{}, 2]])],
  [new Date(1), new Date(2)],
  [new Error('a'), new Error('a')],
  [new Error('a'), new TypeError('a')],
  [Uint8Array.of(1), Int8Array.of(1)],
];

function outcome(action, field) {
  try {
    action();
    return 'passes';
  } catch (error) {
    return error[field];
  }
}

for (const [actual, expected] of pairs) {
  const methods = [
    'equal',
    'strictEqual',
    'deepEqual',
    'deepStrictEqual',
    'partialDeepStrictEqual',
  ];
  console.log(methods.map((name) => outcome(() => assert[name](actual, expected), 'code')).join());
}

const fail = () => {
  throw Object.assign(new TypeError('wrong'), { code: 'E' });
};
const failures = [
  () => assert.strictEqual(1, 2),
  () => assert.notStrictEqual(1, 1),
  () => assert.deepStrictEqual({ a: 1, b: 2 }, { a: 1, b: 3 }),
  () => assert.equal(1, 2, 'own words'),
  () => assert.match('a', /b/),
  () => assert.ifError(new Error('cause')),
  () => assert.fail(),
  () => assert.throws(() => {}, TypeError),
  () => assert.throws(fail, RangeError),
  () => assert.throws(fail, /right/),
  () => assert.throws(fail, { code: 'E', message: /wro/ }),
  () => assert.doesNotThrow(fail),
  () => assert.strictEqual(1),
];
for (const failure of failures) console.log(outcome(failure, 'message'));
assert.rejects(Promise.resolve()).catch((error) => console.log(error.message));
