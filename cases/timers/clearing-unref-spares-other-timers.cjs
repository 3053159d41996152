// claim: Clearing an unreferenced timer does not take the reference of another.
// rules: TIMER-15
// needs: timer-objects
// tier: documented
// cites: node:timers#class-timeout

setTimeout(() => console.log('kept'), 5);
clearTimeout(setTimeout(() => console.log('cleared'), 1).unref());
