// claim: A timed wait ends, and its time passes on both clocks.
// rules: none
// tier: quirk
const [wall, monotonic] = [Date.now(), performance.now()];
setTimeout(() => console.log('timer'), 5);
setImmediate(() => console.log('immediate'));
console.log(Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 7));
console.log(Date.now() - wall >= 6, performance.now() - monotonic >= 6);
