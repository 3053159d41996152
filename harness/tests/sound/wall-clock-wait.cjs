// claim: A busy-wait on Date.now makes a timer due.
// rules: none
// tier: quirk
setTimeout(() => console.log('timer'), 5);
setImmediate(() => console.log('immediate'));
for (const end = Date.now() + 6; Date.now() < end; );
