// claim: A tick receives the very object it was given, with later changes.
// rules: API-2
// needs: next-tick
// tier: documented
// cites: node:process#processnexttickcallback-args
// shape: yes

const state = { value: 'old' };
process.nextTick((received) => console.log(received === state, received.value), state);
state.value = 'new';
