// claim: A top-level await does not keep the loop alive for an unreferenced timer.
// rules: EXIT-5
// needs: timer-objects, esm
// tier: documented
// cites: node:process#exit-codes
// cites: node:timers#timeoutunref

const HOUR = 60 * 60 * 1000;

console.log('waiting');
await new Promise((resolve) => setTimeout(resolve, HOUR).unref());
console.log('unreachable');
