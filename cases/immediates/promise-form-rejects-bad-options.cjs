// claim: Bad options reject a promised immediate instead of throwing.
// rules: API-6
// needs: immediates, timers-promises
// tier: stable
// shape: yes

const timers = require('timers/promises');

for (const options of [1, { ref: null }, { signal: 'signal' }])
  timers.setImmediate('value', options).then(console.log, (error) => console.log(error.code));
console.log('nothing thrown');
