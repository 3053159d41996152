// claim: A timer and an immediate from the entry script.
// rules: none
// tier: quirk
const seen = [];
setTimeout(() => seen.push('timer'), 0);
setImmediate(() => seen.push('immediate'));
process.on('exit', () => console.log(seen.join(', ')));
