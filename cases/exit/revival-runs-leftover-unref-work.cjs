// claim: Unreferenced work that was left behind runs when beforeExit revives the loop.
// rules: TIMER-16, IMM-4
// needs: immediates, timer-objects, process
// tier: stable
// events: beforeExit | unreferenced timer | unreferenced immediate | reviving immediate
// before: beforeExit < unreferenced timer
// before: beforeExit < unreferenced immediate
// before: beforeExit < reviving immediate

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('unreferenced timer'), 1).unref();
setImmediate(() => console.log('unreferenced immediate')).unref();
process.once('beforeExit', () => {
  console.log('beforeExit');
  setImmediate(() => console.log('reviving immediate'));
});
spin(3);
