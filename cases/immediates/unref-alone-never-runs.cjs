// claim: An unreferenced immediate does not start the loop.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => console.log('immediate')).unref();
console.log('script');
