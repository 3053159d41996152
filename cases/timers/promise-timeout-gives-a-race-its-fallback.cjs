// claim: A promised timer that wins a race gives the race its value of false.
// rules: API-6
// needs: timers-promises
// tier: documented
// cites: node:timers#timerspromisessettimeoutdelay-value-options

const { setTimeout: sleep } = require('timers/promises');

const neverAnswers = new Promise(() => {});
Promise.race([neverAnswers, sleep(1, false)]).then((answer) => console.log(`answer: ${answer}`));
