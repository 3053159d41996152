// claim: A cleared immediate does not start the loop, so an unreferenced one never runs.
// rules: IMM-2
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => console.log('unreferenced immediate')).unref();
clearImmediate(setImmediate(() => console.log('immediate')));
console.log('script');
