// claim: clearTimeout and clearInterval do not cancel an immediate.
// rules: API-3
// needs: immediates
// tier: stable

const immediate = setImmediate(() => console.log('immediate'));
clearTimeout(immediate);
clearInterval(immediate);
