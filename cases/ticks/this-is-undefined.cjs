// claim: A tick and a microtask are called with no this.
// rules: API-2
// needs: next-tick, queue-microtask, commonjs
// tier: stable
// shape: yes

process.nextTick(function () {
  'use strict';
  console.log(`tick: ${this}`);
});
queueMicrotask(function () {
  'use strict';
  console.log(`microtask: ${this}`);
});
