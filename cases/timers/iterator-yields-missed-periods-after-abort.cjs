// claim: Periods that passed while the consumer was busy are still yielded after an abort, and then it rejects.
// rules: API-7
// needs: timers-promises, abort
// tier: stable

const timers = require('timers/promises');

async function main() {
  const controller = new AbortController();
  const iterator = timers.setInterval(1, null, { signal: controller.signal });
  await iterator.next();
  // The interval is ahead of each of these in their list, so it fires at least as often.
  for (let i = 0; i < 4; i++) await timers.setTimeout(1);
  controller.abort();
  let missed = 0;
  try {
    while (!(await iterator.next()).done) missed++;
  } catch (error) {
    console.log(`${missed >= 3 ? 'several' : 'too few'} missed periods, then ${error.name}`);
  }
}
main();
