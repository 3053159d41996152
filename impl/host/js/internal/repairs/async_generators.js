// Once an async generator has finished, the engine answers only one of the requests that were
// queued on it, and one more for each later call. These wrappers make those calls.

const { defineHidden } = require('internal/properties');

const { promiseState } = binding('values');

async function* nothing() {}
const prototype = Object.getPrototypeOf(nothing.prototype);
const engine = { next: prototype.next, return: prototype.return, throw: prototype.throw };

// Each generator's requests that were pending when it was last called, oldest first.
const queues = new WeakMap();
// Those whose queue in the engine now holds requests of ours.
const unstuck = new WeakSet();

const isPending = ({ promise }) => promiseState(promise)[0] === 'pending';

function unstick(generator) {
  unstuck.add(generator);
  for (const request of queues.get(generator).splice(0).filter(isPending)) {
    engine.next.call(generator);
    // A `return` takes a few microtasks, and has a watcher that comes back here.
    if (isPending(request)) queues.get(generator).push(request);
  }
}

function watch(generator, request) {
  request.watched = true;
  request.promise.then(
    ({ done }) => done && unstick(generator),
    () => unstick(generator),
  );
}

for (const [name, method] of Object.entries(engine)) {
  const wrapper = {
    [name](value) {
      // One that has not started answers as one that has finished does.
      if (unstuck.has(this)) return method.call(nothing(), value);
      const promise = method.call(this, value);
      if (Object(this) !== this) return promise;
      const queue = queues.get(this) ?? queues.set(this, []).get(this);
      while (queue.length > 0 && !isPending(queue[0])) queue.shift();
      // Watching a promise marks it as handled, so it is done only where a request can get stuck.
      if (queue.length > 1 || queue[0]?.name === 'return') {
        for (const request of queue.slice(-2)) if (!request.watched) watch(this, request);
      }
      queue.push({ name, promise, watched: false });
      return promise;
    },
  };
  defineHidden(prototype, name, wrapper[name]);
}
