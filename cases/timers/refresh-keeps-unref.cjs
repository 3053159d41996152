// claim: Refreshing an unreferenced timer does not make it hold the process.
// rules: TIMER-13
// needs: timer-objects
// tier: stable

const HOUR = 60 * 60 * 1000;

const timer = setTimeout(() => console.log('fired'), HOUR).unref();
timer.refresh();
console.log(`hasRef ${timer.hasRef()}`);
