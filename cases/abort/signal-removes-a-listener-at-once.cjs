// claim: A listener that was added with a signal is gone as soon as abort() returns.
// rules: ABORT-1
// needs: abort
// tier: stable

const controller = new AbortController();
const target = new EventTarget();
target.addEventListener('ping', () => console.log('ping'), { signal: controller.signal });
target.dispatchEvent(new Event('ping'));
controller.abort();
console.log('aborted');
target.dispatchEvent(new Event('ping'));
