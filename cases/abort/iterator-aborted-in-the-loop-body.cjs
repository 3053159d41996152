// claim: An abort in the body of a for await loop is thrown when the loop asks for more.
// rules: ABORT-3
// needs: timers-promises, abort
// tier: stable

const timers = require('timers/promises');

const controller = new AbortController();
const { signal } = controller;
(async () => {
  try {
    for await (const value of timers.setInterval(1, 'beat', { signal })) {
      controller.abort();
      console.log(value);
    }
  } catch (error) {
    console.log(error.name);
  }
})();
