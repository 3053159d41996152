// claim: A warning is emitted from a tick, in its place among the others.
// rules: API-10
// needs: next-tick, process, commonjs
// tier: stable

process.on('warning', (warning) => console.log(`warning ${warning.message}`));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick before'));
process.emitWarning('careful');
process.nextTick(() => console.log('tick after'));
console.log('script');
