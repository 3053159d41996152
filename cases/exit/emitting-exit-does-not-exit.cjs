// claim: Emitting exit by hand calls the listeners but does not end the process.
// rules: EXIT-3
// needs: next-tick, process
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
process.emit('exit', 7);
process.nextTick(() => console.log('tick'));
setTimeout(() => console.log('timer'), 1);
