// claim: An unreferenced 1 ms timer and one immediate.
// rules: none
// tier: quirk
setTimeout(() => console.log('timer'), 1).unref();
setImmediate(() => console.log('immediate'));
