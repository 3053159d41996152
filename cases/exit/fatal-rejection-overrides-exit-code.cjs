// claim: An unhandled rejection gives status 1 even if exitCode was set to something else.
// rules: EXIT-5, REJ-4
// needs: process
// tier: stable

process.exitCode = 9;
process.on('exit', (code) => console.log(`exit ${code}, exitCode ${process.exitCode}`));
Promise.reject(new Error('fatal'));
