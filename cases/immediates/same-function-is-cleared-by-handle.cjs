// claim: Clearing one of two immediates with the same function leaves the other.
// rules: IMM-1
// needs: immediates
// tier: documented
// cites: node:timers#clearimmediateimmediate

const report = () => console.log('immediate');
const first = setImmediate(report);
setImmediate(report);
clearImmediate(first);
console.log('cleared the first');
