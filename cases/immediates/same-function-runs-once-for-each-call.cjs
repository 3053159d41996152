// claim: A function that is queued three times runs three times.
// rules: IMM-1
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args

let calls = 0;
const count = () => console.log(`call ${++calls}`);
setImmediate(count);
setImmediate(count);
setImmediate(() => console.log('another function'));
setImmediate(count);
