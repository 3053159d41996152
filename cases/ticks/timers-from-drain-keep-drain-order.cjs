// claim: A timer made in a promise callback follows one that the script makes later.
// rules: TICK-1
// tier: stable

Promise.resolve().then(() => setTimeout(() => console.log('from promise'), 1));
setTimeout(() => console.log('from script'), 1);
