// claim: queueMicrotask passes nothing to its callback.
// rules: API-2
// needs: queue-microtask
// tier: documented
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick
// shape: yes

queueMicrotask((...values) => console.log(`${values.length} arguments`), 'ignored');
