// claim: A fractional delay joins the list of its whole part.
// rules: TIMER-8
// tier: stable

setTimeout(() => console.log('3.9'), 3.9);
setTimeout(() => console.log('3.5'), 3.5);
setTimeout(() => console.log('3'), 3);
setTimeout(() => console.log('4'), 4);
