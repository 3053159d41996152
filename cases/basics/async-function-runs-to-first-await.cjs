// claim: An async function runs synchronously until its first await.
// rules: TASK-1
// tier: documented
// cites: ecma262#sec-async-functions-abstract-operations-async-function-start
// cites: ecma262#await
// cites: ecma262#sec-hostenqueuepromisejob
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

async function inner() {
  console.log('inner');
}
async function outer() {
  console.log('outer start');
  await inner();
  console.log('outer end');
}
setTimeout(() => console.log('timer'), 0);
outer();
Promise.resolve().then(() => console.log('promise'));
console.log('script');
