// Every form of `for await`, with the microtasks that it takes. The loops are kept as text, so that
// no formatter tidies them.

const LOOPS = String.raw`
a: b: c: for await (const x of source()) { if (x === 1) continue a; if (x === 2) continue b; break c; }
for await (const x of source()) { if (x) /\(/.test(''); break; }
for /* ) */ await /* ( */ (var x /* of */ of /* ) */ source()) break; log(x);
const $loop = 1, $loopjs = 2, $loopjsrun = 3, globalThis = 4, Symbol = 5; for await (const x of source()) { log($loop, $loopjs, $loopjsrun, globalThis, Symbol); break; }
let of, async; for await (of of source()) break; for await (async of source()) break; log(of, async);
const o = {}; for await (o.key of source()) break; for await ({ length: o.size } of ['abc']); log(o);
for await (const { missing: { deeper } } of source()) log('not reached');
for await (const x of x) log('not reached');
const seen = []; for await (let x of source()) seen.push(() => x); log(seen.map((get) => get()));
for await (const x of source()) { const x = 'inner'; log(x); }
if (false) for await (const x of source()); else log('else');
switch (1) { case 1: for await (const x of source()) break; default: log('falls through'); }
for await (const x of source()) do log(x); while (false) log('after');
for await (const x of (0, source())) for await (const y of source()) return x + y;
for await (const x of await (async () => { for await (const y of source()) return [y]; })()) log(x);
outer: for (const round of [1, 2]) for await (const x of source()) continue outer;
for await (const x of source({ return: () => Promise.reject(new RangeError()) })) break;
for await (const x of source({ return: () => Promise.reject(new RangeError()) })) throw new URIError();
for await (const x of source({ return: () => 1 })) break;
for await (const x of source({ return: null })) break;
for await (const x of source({ next: () => Promise.reject(new RangeError()) }));
for await (const x of source({ next: () => 1 }));
const s = source(); for await (const x of s) s.next = null;
for await (const x of [1, Promise.resolve(2), 3]) if (x === 2) break;
for await (const x of (function* () { try { yield 1; } finally { log('closed'); } })()) break;
for await (const x of (function* () { try { yield Promise.reject(new RangeError()); } finally { log('closed'); } })());
for await (const x of 1);
async function* relay() { for await (const x of yield) yield x; } const r = relay(); r.next(); await r.next(source()); await r.return();
async function shown() { for await (const x of source()) break; } log(String(shown));
`;

let hops = 0;
globalThis.log = (...words) => console.log(hops, ...words);
globalThis.source = (changes) => {
  let count = 0;
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    next: async () => ({ value: ++count, done: count > 3 }),
    async return() {
      await 0;
      log('cleaned up');
      return {};
    },
    ...changes,
  };
};

async function countHops() {
  for (hops = 0; hops < 60; hops++) await 0;
}

async function main() {
  for (const [index, loop] of LOOPS.trim().split('\n').entries()) {
    require('node:fs').writeFileSync(`${index}.cjs`, `module.exports = async () => { ${loop} };`);
    console.log(loop);
    const counting = countHops();
    await require(`${process.cwd()}/${index}.cjs`)().then(log, (error) => log(error.name));
    await counting;
  }
}
main();
