// claim: Symbol.dispose cancels an immediate.
// rules: API-3
// needs: immediates, timer-objects
// tier: documented
// cites: node:timers#immediatesymboldispose
// shape: yes

setImmediate(() => console.log('disposed'))[Symbol.dispose]();
setImmediate(() => console.log('kept'));
