// claim: Delays of 1.9, 1 and 0 all mean 1 ms, so they fire in creation order.
// rules: TIMER-8
// tier: stable

setTimeout(() => console.log('1.9'), 1.9);
setTimeout(() => console.log('1'), 1);
setTimeout(() => console.log('0'), 0);
setTimeout(() => console.log('0.5'), 0.5);
