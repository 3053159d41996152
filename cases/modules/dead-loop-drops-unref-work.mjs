// claim: No turn follows an ES module entry that leaves only unreferenced work.
// rules: TIMER-16, IMM-4, VER-6
// needs: immediates, timer-objects, esm
// tier: quirk

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => console.log('unreferenced immediate')).unref();
setTimeout(() => console.log('unreferenced timer'), 1).unref();
spin(3);
console.log('module');
