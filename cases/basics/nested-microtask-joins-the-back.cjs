// claim: A promise callback queued by another goes behind those already waiting.
// rules: TASK-2
// tier: documented
// cites: ecma262#sec-hostenqueuepromisejob

Promise.resolve().then(() => {
  console.log('first');
  Promise.resolve().then(() => console.log('nested'));
});
Promise.resolve().then(() => console.log('second'));
