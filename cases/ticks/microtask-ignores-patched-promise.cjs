// claim: queueMicrotask does not go through Promise.prototype.then.
// rules: TASK-2
// needs: queue-microtask
// tier: stable

const { then } = Promise.prototype;
Promise.prototype.then = () => console.log('patched then');
queueMicrotask(() => console.log('microtask'));
Promise.prototype.then = then;
