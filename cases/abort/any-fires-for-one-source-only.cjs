// claim: A dependent signal fires once and keeps its reason when a second source aborts too.
// rules: ABORT-1
// needs: abort
// tier: documented
// cites: node:globals#static-method-abortsignalanysignals
// cites: node:globals#event-abort

const first = new AbortController();
const second = new AbortController();
const either = AbortSignal.any([first.signal, second.signal]);
either.addEventListener('abort', () => console.log(`abort: ${either.reason}`));
second.abort('second');
first.abort('first');
console.log(`reason: ${either.reason}`);
