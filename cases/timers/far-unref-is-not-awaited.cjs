// claim: The loop does not wait for an unreferenced timer once the last immediate has run.
// rules: RACE-11, TIMER-15
// needs: immediates, timer-objects
// tier: documented

const HOUR = 60 * 60 * 1000;

setTimeout(() => console.log('unreferenced timer'), HOUR).unref();
setImmediate(() => console.log('immediate'));
