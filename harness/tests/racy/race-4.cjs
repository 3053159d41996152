// claim: A 2 ms timer, then a 1 ms timer.
// rules: none
// tier: quirk
setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('1 ms'), 1);
