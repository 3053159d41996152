// claim: A promised timer rejects a delay that is not a number, but accepts a missing one.
// rules: API-6
// needs: timers-promises
// tier: quirk
// shape: yes

const timers = require('timers/promises');

timers.setTimeout('1', 'string').then(console.log, (error) => console.log(error.code));
timers.setTimeout(undefined, 'missing').then(console.log);
