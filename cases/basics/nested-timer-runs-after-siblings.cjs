// claim: A timer made by a timer runs after the waiting timers of the same delay.
// rules: TIMER-1
// tier: stable

setTimeout(() => {
  console.log('first');
  setTimeout(() => console.log('nested'), 0);
}, 0);
setTimeout(() => console.log('second'), 0);
