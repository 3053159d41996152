// claim: getActiveResourcesInfo lists the referenced immediates that have not started.
// rules: API-9
// needs: immediates, timer-objects, process
// tier: stable
// shape: yes

const count = () => process.getActiveResourcesInfo().filter((name) => name === 'Immediate').length;
setImmediate(() => console.log(`in the first: ${count()}`));
setImmediate(() => console.log(`in the second: ${count()}`));
setImmediate(() => {}).unref();
console.log(`queued: ${count()}`);
