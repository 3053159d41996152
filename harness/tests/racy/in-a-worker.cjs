// claim: In a worker, a timer of 5 ms fires before an older one of 15 ms.
// rules: none
// tier: quirk
const { Worker, isMainThread } = require('node:worker_threads');
if (isMainThread) {
  new Worker(__filename);
} else {
  setTimeout(() => console.log('15 ms'), 15);
  setTimeout(() => console.log('5 ms'), 5);
}
