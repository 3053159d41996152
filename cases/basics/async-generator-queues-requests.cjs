// claim: An async generator that waits for a timer answers overlapping next calls in order.
// rules: TASK-2, TASK-3
// tier: documented
// cites: ecma262#sec-asyncgeneratorenqueue
// cites: ecma262#sec-asyncgeneratoryield
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

async function* numbers() {
  yield 1;
  await new Promise((resolve) => setTimeout(resolve, 1));
  console.log('timer done');
  yield 2;
}
const iterator = numbers();
for (const request of ['a', 'b', 'c'])
  iterator.next().then(({ value }) => console.log(`${request}: ${value}`));
