// claim: All callbacks of one promise run, in order, before anything chained on them.
// rules: TASK-2
// tier: documented
// cites: ecma262#sec-performpromisethen
// cites: ecma262#sec-hostenqueuepromisejob

const promise = Promise.resolve();
promise.then(() => console.log('first')).then(() => console.log('chained on first'));
promise.then(() => console.log('second'));
promise.then(() => console.log('third'));
