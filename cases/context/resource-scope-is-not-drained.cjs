// claim: Leaving runInAsyncScope runs no tick.
// rules: CONTEXT-5
// needs: async-context, next-tick
// tier: stable

const { AsyncResource } = require('node:async_hooks');

const say = (text) => () => console.log(text);

new AsyncResource('job').runInAsyncScope(() => process.nextTick(say('tick')));
console.log('returned');
