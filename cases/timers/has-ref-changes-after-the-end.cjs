// claim: ref() and unref() still set the flag of a timer that was cleared.
// rules: API-5
// needs: timer-objects
// tier: stable
// shape: yes

const interval = setInterval(() => {}, 1);
clearInterval(interval);
console.log(`after unref: ${interval.unref().hasRef()}`);
console.log(`after ref: ${interval.ref().hasRef()}`);
