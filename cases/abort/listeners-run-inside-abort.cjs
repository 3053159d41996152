// claim: abort calls the listeners in order before it returns, with the signal already marked.
// rules: ABORT-1
// needs: abort
// tier: stable

const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => console.log(`first: ${signal.aborted}`));
signal.addEventListener('abort', () => console.log('second'));
controller.abort();
console.log('after abort');
