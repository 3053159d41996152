// claim: A 15 ms timer, then a 5 ms timer.
// rules: none
// tier: quirk
setTimeout(() => console.log('15 ms'), 15);
setTimeout(() => console.log('5 ms'), 5);
