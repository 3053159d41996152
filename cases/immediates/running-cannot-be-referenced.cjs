// claim: ref() has no effect on an immediate that is running or has run.
// rules: API-5
// needs: immediates, timer-objects
// tier: stable
// shape: yes

const immediate = setImmediate(() => {
  console.log(`while it runs: ${immediate.ref().hasRef()}`);
  setImmediate(() => console.log(`afterwards: ${immediate.ref().hasRef()}`));
});
