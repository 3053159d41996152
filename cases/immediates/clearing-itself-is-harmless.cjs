// claim: An immediate that clears itself disturbs neither its batch nor its child.
// rules: API-3
// needs: immediates
// tier: stable

const first = setImmediate(() => {
  setImmediate(() => console.log('child'));
  clearImmediate(first);
  console.log('first');
});
setImmediate(() => console.log('second'));
