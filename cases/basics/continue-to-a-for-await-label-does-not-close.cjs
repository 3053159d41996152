// claim: A continue to any label of a for await loop leaves its iterator open, and a break closes it.
// rules: TASK-4
// tier: stable

async function* numbers() {
  try {
    yield 1;
    yield 2;
    yield 3;
  } finally {
    await null;
    console.log('closed');
  }
}

async function main() {
  // biome-ignore lint/suspicious/noConfusingLabels: two labels on one loop are the point.
  outer: inner: for await (const value of numbers()) {
    console.log(value);
    if (value === 1) continue outer;
    if (value === 2) continue inner;
    break outer;
  }
  console.log('after');
}
main();
