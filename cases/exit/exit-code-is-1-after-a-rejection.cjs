// claim: After a fatal rejection, process.exitCode agrees with the argument of the exit listeners.
// rules: EXIT-5
// needs: process
// tier: stable

process.on('exit', (code) => console.log(`argument ${code}, exitCode ${process.exitCode}`));
Promise.reject(new Error('fatal'));
