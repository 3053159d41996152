// claim: Unreferencing a running immediate does not take the reference of its child.
// rules: API-5
// needs: immediates, timer-objects
// tier: stable

const parent = setImmediate(() => {
  setImmediate(() => console.log('child'));
  parent.unref();
  console.log('parent');
});
