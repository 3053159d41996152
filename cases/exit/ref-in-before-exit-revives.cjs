// claim: Referencing a waiting timer in beforeExit revives the loop.
// rules: EXIT-1
// needs: timer-objects, process
// tier: documented
// cites: node:process#event-beforeexit
// cites: node:timers#timeoutref
let timer;
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => {
  timer = setTimeout(() => console.log('timer'), 2).unref();
});
process.once('beforeExit', () => timer.ref());
