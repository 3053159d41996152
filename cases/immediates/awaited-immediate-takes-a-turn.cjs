// claim: Each awaited immediate takes a turn of its own.
// rules: API-6
// needs: immediates, timers-promises
// tier: stable

const timers = require('timers/promises');

(function turn(number) {
  if (number <= 3)
    setImmediate(() => {
      console.log(`turn ${number}`);
      turn(number + 1);
    });
})(1);
(async () => {
  for (const step of [1, 2, 3]) {
    await timers.setImmediate();
    console.log(`resumed ${step}`);
  }
})();
