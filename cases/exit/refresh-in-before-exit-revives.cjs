// claim: Refreshing a fired timer in beforeExit revives the loop.
// rules: EXIT-1
// needs: timer-objects, process
// tier: documented
// cites: node:process#event-beforeexit
// cites: node:timers#timeoutrefresh

const timer = setTimeout(() => console.log('timer'), 1);
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => timer.refresh());
