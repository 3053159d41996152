// claim: A promisified nextTick resumes before any immediate.
// rules: TICK-1
// needs: next-tick, immediates, util
// tier: stable

const { promisify } = require('util');

setImmediate(() => console.log('immediate'));
promisify(process.nextTick)().then(() => console.log('promisified tick'));
Promise.resolve().then(() => console.log('plain promise'));
