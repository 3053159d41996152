// claim: clearImmediate does not cancel a timer or harm the queue.
// rules: API-3
// needs: immediates
// tier: quirk
// events: cleared | timer | immediate
// before: cleared < timer
// before: cleared < immediate

const timer = setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
clearImmediate(timer);
console.log('cleared');
