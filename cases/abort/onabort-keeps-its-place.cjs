// claim: The onabort handler runs where it was first set among the listeners.
// rules: ABORT-1
// needs: abort
// tier: stable

const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => console.log('before'));
signal.onabort = () => console.log('replaced');
signal.addEventListener('abort', () => console.log('after'));
signal.onabort = () => console.log('onabort');
controller.abort();
