// claim: util.promisify of setImmediate fulfils with its argument in the check phase.
// rules: API-6
// needs: immediates, util
// tier: documented
// cites: node:timers#setimmediatecallback-args
// cites: node:timers#timerspromisessetimmediatevalue-options

const { promisify } = require('util');

setImmediate(() => console.log('plain immediate'));
promisify(setImmediate)('value').then(console.log);
