// claim: Immediates run in the order they were made, after the script.
// rules: IMM-1
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args

for (const name of ['a', 'b', 'c']) setImmediate(() => console.log(name));
console.log('script');
