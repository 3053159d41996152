// claim: queueMicrotask passes nothing to its callback.
// rules: API-2
// needs: queue-microtask
// tier: documented

queueMicrotask((...values) => console.log(`${values.length} arguments`), 'ignored');
