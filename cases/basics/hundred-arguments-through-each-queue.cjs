// claim: A hundred extra arguments can be handed from a tick to an immediate and on to a timer.
// rules: API-2
// needs: next-tick, immediates
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:timers#setimmediatecallback-args
// cites: node:timers#settimeoutcallback-delay-args
// shape: yes

const numbers = Array.from({ length: 100 }, (_, index) => index);
const atTimer = (...args) => console.log(`${args.length} arguments, the last is ${args.pop()}`);
const atImmediate = (...args) => setTimeout(atTimer, 1, ...args);
const atTick = (...args) => setImmediate(atImmediate, ...args);
process.nextTick(atTick, ...numbers);
