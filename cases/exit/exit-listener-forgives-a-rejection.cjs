// claim: An exit listener can turn the status of a fatal rejection into 0.
// rules: EXIT-6, REJ-4
// needs: process
// tier: stable

process.on('exit', (code) => {
  console.log(`exit ${code}`);
  process.exitCode = 0;
});
Promise.reject(new Error('fatal'));
