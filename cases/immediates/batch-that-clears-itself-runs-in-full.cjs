// claim: Immediates that each clear their own handle, as a clean-up does, all run.
// rules: IMM-5
// needs: immediates
// tier: stable

for (const name of ['first', 'second', 'third']) {
  const immediate = setImmediate(() => {
    clearImmediate(immediate);
    console.log(name);
  });
}
