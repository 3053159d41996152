// claim: A promised timer is fulfilled with its value even when that is 0, false or null.
// rules: API-6
// needs: timers-promises
// tier: stable
// shape: yes

const { setTimeout: sleep } = require('timers/promises');

for (const value of [0, false, null]) sleep(1, value).then((result) => console.log(result));
