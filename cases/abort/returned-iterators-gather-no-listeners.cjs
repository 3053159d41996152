// claim: Interval iterators that share a signal and are ended with return() leave it no listener.
// rules: API-7
// needs: timers-promises, events, abort
// tier: stable
// shape: yes

const { getEventListeners } = require('events');
const { setInterval: every } = require('timers/promises');

async function main() {
  const { signal } = new AbortController();
  for (let i = 0; i < 3; i++) {
    const periods = every(1, undefined, { signal });
    await periods.next();
    await periods.return();
  }
  console.log(`listeners: ${getEventListeners(signal, 'abort').length}`);
}
main();
