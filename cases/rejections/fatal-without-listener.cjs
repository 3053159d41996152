// claim: With no listener a rejection ends the process with status 1, before any immediate.
// rules: REJ-4, EXIT-5, VER-7
// needs: immediates, process
// tier: documented

process.on('exit', (code) => console.log(`exit ${code}`));
setImmediate(() => console.log('immediate'));
Promise.reject(new Error('fatal'));
console.log('script');
