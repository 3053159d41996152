// claim: An exit listener can change the status through exitCode.
// rules: EXIT-6
// needs: process
// tier: stable

process.on('exit', (code) => {
  console.log(`exit ${code}`);
  process.exitCode = 8;
});
