// claim: A period that passed just before an abort is still yielded by the next call of next().
// rules: API-7
// needs: immediates, timers-promises, abort
// tier: stable

const { setInterval: every } = require('timers/promises');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

async function main() {
  const controller = new AbortController();
  const periods = every(1, 'period', { signal: controller.signal });
  await periods.next();
  // The timer pass that precedes the second immediate adds a period that nobody has asked for.
  await new Promise(setImmediate);
  spin(3);
  await new Promise(setImmediate);
  controller.abort();
  const { value } = await periods.next();
  console.log(`after the abort: ${value}`);
}
main().catch((error) => console.log(error.name));
