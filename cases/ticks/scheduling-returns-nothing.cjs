// claim: nextTick and queueMicrotask return undefined.
// rules: API-2
// needs: next-tick, queue-microtask, commonjs
// tier: stable
// shape: yes

console.log(typeof process.nextTick(() => console.log('tick')));
console.log(typeof queueMicrotask(() => console.log('microtask')));
