// claim: A once listener takes the first rejection, and the second is fatal.
// rules: REJ-4, REJ-2
// needs: process
// tier: documented

process.once('unhandledRejection', (error) => console.log(`unhandled ${error.message}`));
process.on('exit', (code) => console.log(`exit ${code}`));
Promise.reject(new Error('a'));
Promise.reject(new Error('b'));
