// claim: A timeout counts as active during its callback, but not in its ticks.
// rules: API-9
// needs: next-tick, process
// tier: stable
// shape: yes

const count = () => process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length;
setTimeout(() => {
  console.log(`in callback: ${count()}`);
  process.nextTick(() => console.log(`in tick: ${count()}`));
}, 1);
