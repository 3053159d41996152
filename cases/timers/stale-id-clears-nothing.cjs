// claim: The number of a finished timer does not clear a newer one.
// rules: API-4
// needs: timer-objects
// tier: stable

const id = +setTimeout(() => console.log('old'), 1);
setTimeout(() => {
  const newer = setTimeout(() => console.log('newer'), 1);
  console.log(`id reused: ${+newer === id}`);
  clearTimeout(id);
}, 1);
