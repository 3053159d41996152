const { format, inspect } = require('node:util');

class Point {
  x = 1;
}
const ring = { name: 'ring' };
ring.self = [ring];
const sparse = [1];
sparse[3] = 4;
const withoutStack = (error) => Object.assign(error, { stack: '' });

const values = [
  [-0, 1n, Symbol('s'), null, undefined, "it's", 'a\nb\0', '\'"`'],
  sparse,
  ring,
  { a: { b: { c: { d: 1 } } }, list: [[[[1]]]] },
  {
    'a-b': 1,
    [Symbol('key')]: 2,
    get size() {
      return 0;
    },
  },
  [new Point(), Point, class Child extends Point {}, async () => {}, function named() {}],
  [new Map([[1, { a: 2 }]]), new Set('ab'), new WeakSet(), Object.create(null)],
  [Promise.resolve(4), new Promise(() => {}), new Date(0), /x/g, Object(1), Object('s')],
  [new Uint8Array(3), new ArrayBuffer(2), Buffer.from('hi')],
  Array.from({ length: 120 }, (_, index) => index * 7),
  Array.from({ length: 30 }, (_, index) => `word${index}`),
  { long: 'a'.repeat(50), longer: `${'b'.repeat(70)}\n${'c'.repeat(20)}` },
  withoutStack(Object.assign(new RangeError('far', { cause: 1 }), { code: 'E' })),
  { [inspect.custom]: () => 'custom' },
  new AbortController(),
];
for (const value of values) console.log(value);

console.log(format('%s %d %i %f %j %O %c%% %s', 'a', '0x10', 2.5, '1.5x', { a: 1 }, [1], 'css'));
console.log(format('%s %s', { a: { b: 1 } }, { toString: () => 'own' }, 'rest', 1));
console.log(inspect({ b: { c: {} }, a: [1] }, { depth: 0, sorted: true }));
console.group('group');
console.count();
console.log('two\nlines');
console.groupEnd();
