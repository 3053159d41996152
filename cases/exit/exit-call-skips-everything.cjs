// claim: process.exit emits exit at once and runs nothing that is queued.
// rules: EXIT-3
// needs: next-tick, immediates, process
// tier: documented
// cites: node:process#processexitcode
// cites: node:process#event-beforeexit

process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log(`exit ${code}`));
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
process.exit();
console.log('after exit');
