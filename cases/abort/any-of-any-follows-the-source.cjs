// claim: A signal that depends on a dependent signal fires inside abort() too.
// rules: ABORT-1
// needs: abort
// tier: stable

const controller = new AbortController();
const middle = AbortSignal.any([controller.signal]);
const last = AbortSignal.any([middle]);
last.addEventListener('abort', () => console.log(`abort: ${last.reason}`));
controller.abort('source');
console.log('returned');
