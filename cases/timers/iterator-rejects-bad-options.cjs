// claim: Bad options of the interval iterator surface at the first next.
// rules: API-7
// needs: timers-promises
// tier: stable
// shape: yes

const timers = require('timers/promises');

const iterator = timers.setInterval(1, 'beat', { ref: 'yes' });
console.log('created');
iterator.next().catch((error) => console.log(error.code));
