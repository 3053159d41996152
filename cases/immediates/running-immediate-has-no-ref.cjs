// claim: An immediate counts as finished from the start of its callback.
// rules: API-8
// needs: immediates, timer-objects
// tier: stable
// shape: yes

const immediate = setImmediate(() =>
  console.log(`running: hasRef ${immediate.hasRef()}, _destroyed ${immediate._destroyed}`),
);
console.log(`queued: hasRef ${immediate.hasRef()}, _destroyed ${immediate._destroyed}`);
