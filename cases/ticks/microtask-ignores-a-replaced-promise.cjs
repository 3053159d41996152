// claim: queueMicrotask keeps its place when a library has replaced the global Promise.
// rules: TASK-2
// needs: queue-microtask
// tier: stable

const NativePromise = Promise;
const Polyfill = { resolve: () => ({ then: (callback) => setTimeout(callback, 1) }) };
globalThis.Promise = Polyfill;
queueMicrotask(() => console.log('microtask'));
globalThis.Promise = NativePromise;
Promise.resolve().then(() => console.log('promise'));
