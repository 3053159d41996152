// claim: Referencing a waiting timer in beforeExit revives the loop.
// rules: EXIT-1, TIMER-15
// needs: timer-objects, process
// tier: documented

const timer = setTimeout(() => console.log('timer'), 2).unref();
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => timer.ref());
