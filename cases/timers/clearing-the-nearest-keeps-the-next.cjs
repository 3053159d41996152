// claim: The next timer still fires after the one the loop was waiting for is cleared.
// rules: API-3, LOOP-9
// tier: documented
// cites: node:timers#cleartimeouttimeout

const nearest = setTimeout(() => console.log('nearest'), 2);
setTimeout(() => console.log('next'), 8);
clearTimeout(nearest);
