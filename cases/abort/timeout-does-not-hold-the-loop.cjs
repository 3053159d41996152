// claim: A near timeout signal fires while a timer holds the loop, and a far one is not awaited.
// rules: ABORT-2
// needs: process, abort
// tier: stable
const HOUR = 60 * 60 * 1000;
const keeper = setTimeout(() => console.log('keeper'), HOUR);
const near = AbortSignal.timeout(2);
const far = AbortSignal.timeout(HOUR);
near.addEventListener('abort', () => clearTimeout(keeper));
far.addEventListener('abort', () => console.log('far'));
process.on('exit', () => console.log(`exit: ${near.aborted} ${far.aborted}`));
