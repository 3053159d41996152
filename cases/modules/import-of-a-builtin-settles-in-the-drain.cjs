// claim: import() of a built-in module settles after the script and before any immediate.
// rules: TICK-7
// needs: immediates, timer-objects, esm
// tier: stable

setImmediate(() => console.log('immediate'));
import('timers').then(() => console.log('import settled'));
console.log('script');
