// claim: ref() does not give a cleared immediate its reference back.
// rules: API-5
// needs: immediates, timer-objects
// tier: stable
// shape: yes

const immediate = setImmediate(() => console.log('immediate'));
clearImmediate(immediate);
immediate.ref();
console.log(`hasRef: ${immediate.hasRef()}`);
