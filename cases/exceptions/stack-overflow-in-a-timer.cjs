// claim: Endless recursion in a timer is a RangeError, and the loop goes on.
// rules: API-11, TIMER-17
// needs: process
// tier: stable

process.on('uncaughtException', (error) => console.log(error.name));
const recurse = () => 1 + recurse();
setTimeout(recurse, 1);
setTimeout(() => console.log('next timer'), 1);
