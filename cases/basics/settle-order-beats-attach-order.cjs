// claim: Callbacks of pending promises run in the order the promises settle.
// rules: TASK-2
// tier: documented
// cites: ecma262#sec-triggerpromisereactions
// cites: ecma262#sec-hostenqueuepromisejob

const settle = {};
new Promise((resolve) => {
  settle.a = resolve;
}).then(() => console.log('a'));
new Promise((resolve) => {
  settle.b = resolve;
}).then(() => console.log('b'));
setTimeout(() => {
  settle.b();
  settle.a();
  console.log('settled both');
}, 1);
