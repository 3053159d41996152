// claim: Clearing one of two immediates with the same function leaves the other.
// rules: IMM-1, API-3
// needs: immediates
// tier: documented

const report = () => console.log('immediate');
const first = setImmediate(report);
setImmediate(report);
clearImmediate(first);
console.log('cleared the first');
