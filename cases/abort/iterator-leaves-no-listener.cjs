// claim: Leaving the loop over an interval iterator takes its listener off the signal.
// rules: API-7
// needs: timers-promises, events, abort
// tier: stable
// shape: yes

const { getEventListeners } = require('events');
const { setInterval: every } = require('timers/promises');

async function main() {
  const { signal } = new AbortController();
  const count = () => getEventListeners(signal, 'abort').length;
  for await (const _ of every(1, undefined, { signal })) {
    console.log(`listeners in the loop: ${count()}`);
    break;
  }
  console.log(`listeners afterwards: ${count()}`);
}
main();
