// claim: Refreshing a waiting timer keeps its number.
// rules: API-4
// needs: timer-objects
// tier: stable

const timer = setTimeout(() => console.log('fired'), 1);
const id = +timer;
timer.refresh();
console.log(+timer === id);
clearTimeout(id);
