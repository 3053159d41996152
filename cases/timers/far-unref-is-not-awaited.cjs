// claim: The loop does not wait for an unreferenced timer once the last immediate has run.
// rules: TIMER-15, RACE-11
// needs: immediates, timer-objects
// tier: documented
// cites: node:timers#timeoutunref

const HOUR = 60 * 60 * 1000;

setTimeout(() => console.log('unreferenced timer'), HOUR).unref();
setImmediate(() => console.log('immediate'));
