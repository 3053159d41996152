// claim: The empty list left by an unreferenced timer does not keep the process alive.
// rules: TIMER-7
// needs: timer-objects
// tier: stable

const HOUR = 60 * 60 * 1000;

clearTimeout(setTimeout(() => console.log('cleared'), HOUR).unref());
setTimeout(() => console.log('near timer'), 1);
