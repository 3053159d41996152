// claim: A timer keeps its flag after it has fired or been cleared.
// rules: API-5
// needs: timer-objects
// tier: stable
// shape: yes

const cleared = setTimeout(() => {}, 1);
clearTimeout(cleared);
const fired = setTimeout(() => {}, 1);
setTimeout(() => console.log(`cleared ${cleared.hasRef()}, fired ${fired.hasRef()}`), 1);
