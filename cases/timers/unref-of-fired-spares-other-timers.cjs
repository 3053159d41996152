// claim: Unreferencing a finished timer does not take the reference of another.
// rules: TIMER-15
// needs: timer-objects
// tier: stable

const fired = setTimeout(() => console.log('first'), 1);
setTimeout(() => {
  setTimeout(() => console.log('last'), 5);
  fired.unref();
}, 1);
