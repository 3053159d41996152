// The counts are of microtasks.
let hops = 0;
const log = (...words) => console.log(hops, ...words);
(async () => {
  for (; hops < 200; hops++) await 0;
})();

async function* source(name) {
  try {
    yield 1;
    yield 2;
  } finally {
    await 0;
    log('closed', name);
  }
}

const noisy = {
  [Symbol.asyncIterator]: () => ({
    next: async () => ({ done: true }),
    return: () => log('must not be closed'),
  }),
};

async function first() {
  for await (const value of source('return')) return value;
}

async function main() {
  for await (const value of source('break')) if (value) break;
  log('text: for await (const a of b) {', /for await (x)/.source, `${`}`} for await (`);
  log(await first());
  try {
    for await (const value of source('throw')) throw value;
  } catch (error) {
    log('caught', error);
  }
  outer: for await (const one of source('outer')) {
    for await (const other of source('inner')) {
      if (one === other) continue outer;
    }
  }
  for await (const value of noisy) log(value);
  for await (const value of [Promise.resolve(1), 2]) if (value) break;
  log(await Array.fromAsync([Promise.resolve(1), 2]));

  const queued = source('queued');
  console.log(await Promise.all([1, 2, 3, 4, 5, 6].map(() => queued.next())), await queued.next());
  const unstarted = source('unstarted');
  console.log(await Promise.all([unstarted.return(1), unstarted.next(), unstarted.return(2)]));
}
main();
