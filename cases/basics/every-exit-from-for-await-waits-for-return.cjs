// claim: A for await loop awaits return() when it is left by break, return, throw or an outer continue.
// rules: TASK-4
// tier: stable

const source = {
  [Symbol.asyncIterator]: () => ({
    next: async () => ({ value: 1, done: false }),
    return: () =>
      new Promise((resolve) =>
        setTimeout(() => {
          console.log('closed');
          resolve({});
        }, 1),
      ),
  }),
};

async function byReturn() {
  for await (const value of source) return value;
}

async function main() {
  for await (const value of source) {
    if (value) /\(/.test('');
    break;
  }
  console.log('after break');
  await byReturn();
  console.log('after return');
  try {
    for await (const value of source) throw value;
  } catch {
    console.log('after throw');
  }
  rounds: for (const round of [1]) {
    for await (const value of source) if (value === round) continue rounds;
  }
  console.log('after continue');
}
main();
