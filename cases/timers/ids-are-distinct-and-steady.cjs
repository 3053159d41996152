// claim: Each timer converts to its own integer, the same every time.
// rules: API-4
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutsymboltoprimitive
// shape: yes

const first = setTimeout(() => {}, 1);
const second = setTimeout(() => {}, 1);
console.log(`integer: ${Number.isInteger(+first)}`);
console.log(`steady: ${+first === first[Symbol.toPrimitive]()}`);
console.log(`distinct: ${+first !== +second}`);
