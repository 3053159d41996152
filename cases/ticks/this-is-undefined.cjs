// claim: A tick and a microtask are called with no this.
// rules: API-2
// needs: next-tick, queue-microtask
// tier: stable
// shape: yes

process.nextTick(function () {
  'use strict';
  console.log(`this: ${this}`);
});
queueMicrotask(function () {
  'use strict';
  console.log(`this: ${this}`);
});
