// claim: An unhandled rejection gives status 1 even if exitCode was set to something else.
// rules: EXIT-5
// needs: process
// tier: stable

process.exitCode = 9;
Promise.reject(new Error('fatal'));
console.log('script');
