// claim: The timers module exports the same functions as the global object.
// rules: API-6
// needs: timer-objects
// tier: stable
// shape: yes

const timers = require('timers');

for (const kind of ['Timeout', 'Interval', 'Immediate'])
  console.log(
    kind,
    timers[`set${kind}`] === globalThis[`set${kind}`],
    timers[`clear${kind}`] === globalThis[`clear${kind}`],
  );
