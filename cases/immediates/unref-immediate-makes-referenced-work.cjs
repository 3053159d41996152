// claim: An immediate made by an unreferenced immediate is referenced as usual.
// rules: IMM-4, IMM-2
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => console.log('referenced'));
setImmediate(() => {
  console.log('unreferenced parent');
  setImmediate(() => console.log('child'));
}).unref();
