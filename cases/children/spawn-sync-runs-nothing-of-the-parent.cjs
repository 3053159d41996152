// claim: spawnSync runs none of the parent's ticks, promises, due timers or immediates while it waits.
// rules: CHILD-3
// needs: next-tick, immediates, child-process
// tier: documented
// cites: node:child_process#synchronous-process-creation
// events: child printed x | tick | promise | timer | immediate
// before: child printed x < tick
// before: child printed x < promise
// before: child printed x < timer
// before: child printed x < immediate
const { spawnSync } = require('child_process');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
spin(5);
console.log(`child printed ${spawnSync('sh', ['-c', 'sleep 0.01; printf x']).stdout}`);
