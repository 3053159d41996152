// claim: A rejection is reported after every tick and microtask, and before the loop starts.
// rules: REJ-1
// needs: next-tick, immediates, process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
setImmediate(() => console.log('immediate'));
Promise.reject('first');
Promise.resolve().then(() => process.nextTick(() => console.log('tick from promise')));
console.log('script');
