// claim: A warning raised in a microtask waits for the remaining microtasks.
// rules: TICK-2
// needs: immediates, process
// tier: stable

process.on('warning', (warning) => console.log(warning.name, warning.code));
Promise.resolve()
  .then(() => process.emitWarning('careful', 'OwnWarning', 'OWN_1'))
  .then(() => console.log('next microtask'));
setImmediate(() => console.log('immediate'));
