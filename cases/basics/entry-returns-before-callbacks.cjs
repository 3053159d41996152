// claim: The entry has returned before any of its callbacks runs.
// rules: TASK-1
// tier: documented
// cites: ecma262#sec-jobs
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

let inEntry = true;
try {
  setTimeout(() => console.log(`timer, in entry: ${inEntry}`), 0);
  Promise.resolve().then(() => console.log(`promise, in entry: ${inEntry}`));
} finally {
  inEntry = false;
}
