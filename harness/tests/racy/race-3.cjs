// claim: A timer and an immediate from an immediate.
// rules: none
// tier: quirk
setImmediate(() => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
});
