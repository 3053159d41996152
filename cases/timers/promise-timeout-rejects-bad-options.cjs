// claim: Bad options reject a promised timer instead of throwing.
// rules: API-6
// needs: timers-promises
// tier: stable
// shape: yes

const timers = require('timers/promises');

for (const options of [null, 'options', { ref: 1 }, { signal: {} }])
  timers.setTimeout(1, 'value', options).then(console.log, (error) => console.log(error.code));
console.log('nothing thrown');
