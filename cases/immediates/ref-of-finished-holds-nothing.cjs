// claim: Referencing a finished or cleared immediate does not keep the process alive.
// rules: API-5
// needs: immediates, timer-objects
// tier: stable

const cleared = setImmediate(() => console.log('cleared'));
clearImmediate(cleared);
const finished = setImmediate(() => console.log('finished'));
setImmediate(() => console.log(cleared.ref().hasRef(), finished.ref().hasRef()));
