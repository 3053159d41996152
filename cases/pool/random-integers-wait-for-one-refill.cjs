// claim: The first calls of randomInt wait together for the pool, and are answered in order.
// rules: CALL-2
// needs: crypto, crypto-extras, next-tick, queue-microtask
// tier: stable

const crypto = require('node:crypto');

const say = (text) => () => console.log(text);

for (const name of 'ab') crypto.randomInt(8, say(name));
process.nextTick(() => queueMicrotask(say('microtask')));
