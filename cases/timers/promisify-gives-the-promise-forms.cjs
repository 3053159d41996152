// claim: util.promisify of the timer functions gives those of timers/promises.
// rules: API-6
// needs: immediates, timer-objects, timers-promises, util
// tier: quirk

const { promisify } = require('util');
const timers = require('timers/promises');

console.log(promisify(setTimeout) === timers.setTimeout);
console.log(promisify(setImmediate) === timers.setImmediate);
console.log(require('timers').promises === timers);
