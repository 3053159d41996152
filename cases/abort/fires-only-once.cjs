// claim: A second abort, and a listener added after the first, have no effect.
// rules: ABORT-1
// needs: immediates, abort
// tier: documented
// cites: node:globals#event-abort
// cites: node:globals#abortsignalreason

const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => console.log(`listener: ${signal.reason}`));
controller.abort('first');
signal.addEventListener('abort', () => console.log('late listener'));
controller.abort('second');
setImmediate(() => console.log(`reason: ${signal.reason}`));
