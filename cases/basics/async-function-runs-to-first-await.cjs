// claim: An async function runs synchronously until its first await.
// rules: TASK-1, TASK-2
// tier: documented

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
