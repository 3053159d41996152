// claim: A for await loop awaits return() when its pattern throws, and never calls it when next() rejects.
// rules: TASK-4
// tier: stable

const source = (next) => ({
  [Symbol.asyncIterator]: () => ({
    next,
    async return() {
      await null;
      await null;
      console.log('closed');
      return {};
    },
  }),
});

async function consume(name, next) {
  try {
    for await (const { field } of source(next)) console.log(field);
  } catch {
    console.log(`${name} failed`);
  }
}

consume('pattern', async () => ({ value: null, done: false })).then(() =>
  consume('next', () => Promise.reject(new Error('broken'))),
);
