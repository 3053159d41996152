// claim: setImmediate passes on exactly the extra arguments it was given.
// rules: API-2
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args
// shape: yes

const show = (...values) => console.log(`${values.length}: ${values.map(String).join(' ')}`.trim());
setImmediate(show);
setImmediate(show, undefined);
setImmediate(show, 100, null);
setImmediate(show, 1, 2, 3);
setImmediate(show, 1, 2, 3, 4, 5, 6, 7);
