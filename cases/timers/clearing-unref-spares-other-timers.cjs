// claim: Clearing an unreferenced timer does not take the reference of another.
// rules: TIMER-15, API-3
// needs: timer-objects
// tier: documented

setTimeout(() => console.log('kept'), 5);
clearTimeout(setTimeout(() => console.log('cleared'), 1).unref());
