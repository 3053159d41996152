// claim: A signal that serves twenty promised immediates in turn is left with no listener.
// rules: ABORT-3
// needs: immediates, timers-promises, events, abort
// tier: stable
// shape: yes

const { getEventListeners } = require('events');
const { setImmediate: nextTurn } = require('timers/promises');

async function main() {
  const { signal } = new AbortController();
  for (let i = 0; i < 20; i++) await nextTurn(undefined, { signal });
  console.log(`listeners: ${getEventListeners(signal, 'abort').length}`);
}
main();
