// claim: The same, followed by the first console write.
// rules: none
// tier: quirk
setTimeout(() => console.log('timer'), 0);
setImmediate(() => console.log('immediate'));
console.log('script');
