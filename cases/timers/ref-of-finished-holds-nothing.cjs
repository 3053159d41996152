// claim: Referencing a fired or cleared timer does not keep the process alive.
// rules: TIMER-15
// needs: timer-objects
// tier: stable

const HOUR = 60 * 60 * 1000;

setTimeout(() => console.log('far'), HOUR).unref();
const cleared = setTimeout(() => console.log('cleared'), 1).unref();
clearTimeout(cleared);
const fired = setTimeout(() => console.log('fired'), 1).unref();
setTimeout(() => {
  cleared.ref();
  fired.ref();
  console.log('referenced both');
}, 1);
