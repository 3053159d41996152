// claim: A missing, undefined or null delay means 1 ms.
// rules: TIMER-8
// tier: stable

setTimeout(() => console.log('1 ms, first'), 1);
setTimeout(() => console.log('missing'));
setTimeout(() => console.log('undefined'), undefined);
setTimeout(() => console.log('null'), null);
setTimeout(() => console.log('1 ms, last'), 1);
