// claim: One ref undoes any number of unref calls.
// rules: TIMER-15, API-5
// needs: timer-objects
// tier: documented

const timer = setTimeout(() => console.log('fired'), 5);
timer.unref();
timer.unref();
timer.ref();
