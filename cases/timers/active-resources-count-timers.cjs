// claim: getActiveResourcesInfo lists the referenced timers and no others.
// rules: API-9
// needs: timer-objects, process
// tier: stable
// shape: yes

const HOUR = 60 * 60 * 1000;

const count = () => process.getActiveResourcesInfo().filter((name) => name === 'Timeout').length;
const timeout = setTimeout(() => {}, HOUR);
const interval = setInterval(() => {}, HOUR);
console.log(`made two: ${count()}`);
timeout.unref();
console.log(`unreferenced one: ${count()}`);
clearInterval(interval);
console.log(`cleared the other: ${count()}`);
