// claim: hasRef of an immediate follows unref and ref, which both return it.
// rules: API-5
// needs: immediates, timer-objects
// tier: documented
// cites: node:timers#immediatehasref
// cites: node:timers#immediateref
// cites: node:timers#immediateunref
// shape: yes

const immediate = setImmediate(() => {});
console.log(immediate.hasRef());
console.log(immediate.unref() === immediate, immediate.hasRef());
console.log(immediate.ref() === immediate, immediate.hasRef());
