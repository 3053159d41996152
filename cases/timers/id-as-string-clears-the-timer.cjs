// claim: The number of a timer also works as a string, such as an object key.
// rules: API-4
// needs: timer-objects
// tier: documented
// cites: node:timers#cleartimeouttimeout
// cites: node:timers#timeoutsymboltoprimitive
// shape: yes

const names = {};
names[setTimeout(() => console.log('timeout'), 1)] = 'timeout';
names[setInterval(() => console.log('interval'), 1)] = 'interval';
for (const id of Object.keys(names)) clearTimeout(id);
setTimeout(() => console.log('done'), 3);
