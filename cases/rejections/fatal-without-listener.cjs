// claim: With no listener a rejection ends the process with status 1, before any immediate.
// rules: REJ-4, VER-7
// needs: immediates
// tier: stable

setImmediate(() => console.log('immediate'));
Promise.reject(new Error('fatal'));
console.log('script');
