// claim: nextTick and queueMicrotask return undefined.
// rules: API-2
// needs: next-tick, queue-microtask
// tier: stable
// shape: yes

console.log(typeof process.nextTick(() => {}));
console.log(typeof queueMicrotask(() => {}));
