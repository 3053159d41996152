// claim: An exit listener can turn the status of a fatal rejection into 0.
// rules: EXIT-5
// needs: process
// tier: stable

process.on('exit', (code) => {
  console.log(`exit ${code}`);
  process.exitCode = 0;
});
Promise.reject(new Error('fatal'));
