// claim: Two 5 ms timers, the first scheduling an immediate.
// rules: none
// tier: quirk
setTimeout(() => {
  console.log('first');
  setImmediate(() => console.log('immediate'));
}, 5);
setTimeout(() => console.log('second'), 5);
