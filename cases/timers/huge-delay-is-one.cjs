// claim: A delay above 2^31-1 means 1 ms; it neither wraps round nor waits.
// rules: TIMER-8
// tier: stable

setTimeout(() => console.log('2^31'), 2 ** 31);
setTimeout(() => console.log('2^32 + 5000'), 2 ** 32 + 5000);
setTimeout(() => console.log('Infinity'), Infinity);
setTimeout(() => console.log('1 ms'), 1);
