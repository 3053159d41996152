// claim: A reference taken in the drain after a pass keeps the loop alive.
// rules: TIMER-18
// needs: next-tick, timer-objects
// tier: stable

let waiting;
setTimeout(() => {
  waiting = setTimeout(() => console.log('waiting timer'), 8).unref();
  process.nextTick(() => {
    waiting.ref();
    console.log('referenced');
  });
}, 1);
