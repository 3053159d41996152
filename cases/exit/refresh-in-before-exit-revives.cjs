// claim: Refreshing a fired timer in beforeExit revives the loop.
// rules: EXIT-1, TIMER-13
// needs: timer-objects, process
// tier: documented

const timer = setTimeout(() => console.log('timer'), 1);
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => timer.refresh());
