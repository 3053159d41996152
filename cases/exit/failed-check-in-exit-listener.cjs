// claim: A failed assertion in an exit listener gives status 1.
// rules: EXIT-5
// needs: process, assert
// tier: stable

const assert = require('assert');

let calls = 0;
setTimeout(() => calls++, 1);
process.on('exit', () => {
  console.log(`${calls} call`);
  assert.strictEqual(calls, 2);
});
