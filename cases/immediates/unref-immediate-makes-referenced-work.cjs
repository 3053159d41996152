// claim: An immediate made by an unreferenced immediate is referenced as usual.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => {
  console.log('unreferenced parent');
  setImmediate(() => console.log('child'));
}).unref();
setImmediate(() => console.log('referenced'));
