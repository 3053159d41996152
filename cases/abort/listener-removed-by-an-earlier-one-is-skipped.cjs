// claim: An abort listener does not run if an earlier listener of the same abort removes it.
// rules: ABORT-1
// needs: abort
// tier: stable

const controller = new AbortController();
const { signal } = controller;
const second = () => console.log('second');
signal.addEventListener('abort', () => {
  console.log('first');
  signal.removeEventListener('abort', second);
});
signal.addEventListener('abort', second);
signal.addEventListener('abort', () => console.log('third'));
controller.abort();
