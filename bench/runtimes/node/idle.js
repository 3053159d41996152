const { stat } = require('node:fs/promises');
const { setTimeout: sleep } = require('node:timers/promises');

const settleMs = 50;
const watchMs = 250;

(async () => {
  for (let call = 0; call < 200; call++) await stat('.');
  await sleep(settleMs);
  const before = cpuNs();
  await sleep(watchMs);
  report({ cpu_share: (cpuNs() - before) / (watchMs * 1e6) });
})();
