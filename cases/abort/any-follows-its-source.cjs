// claim: A signal made by AbortSignal.any fires after its source's listeners, inside abort.
// rules: ABORT-1
// needs: abort
// tier: stable

const controller = new AbortController();
const { signal } = controller;
const combined = AbortSignal.any([signal, new AbortController().signal]);
combined.addEventListener('abort', () => console.log(`combined: ${combined.reason}`));
signal.addEventListener('abort', () => console.log('source'));
controller.abort('reason');
console.log('after abort');
