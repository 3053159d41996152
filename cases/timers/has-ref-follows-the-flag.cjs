// claim: hasRef is true at first and follows unref and ref.
// rules: API-5
// needs: timer-objects
// tier: documented
// cites: node:timers#timeouthasref
// shape: yes

const timer = setTimeout(() => {}, 1);
console.log(timer.hasRef());
timer.unref();
console.log(timer.hasRef());
timer.ref();
console.log(timer.hasRef());
