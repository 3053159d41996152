// claim: util.promisify of the timer functions gives those of timers/promises.
// rules: API-6
// needs: immediates, timers-promises, util
// tier: stable
// shape: yes

const { promisify } = require('util');
const timers = require('timers/promises');

console.log(promisify(setTimeout) === timers.setTimeout);
console.log(promisify(setImmediate) === timers.setImmediate);
