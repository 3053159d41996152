// claim: A timer that is unreferenced and referenced again keeps its place among those of its delay.
// rules: API-5
// needs: timer-objects
// tier: stable

const first = setTimeout(() => console.log('first'), 1);
setTimeout(() => console.log('second'), 1);
first.unref();
first.ref();
