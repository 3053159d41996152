// claim: A function waiting for beforeExit resumes before exit.
// rules: EXIT-2
// needs: process
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
(async () => {
  await new Promise((resolve) => process.once('beforeExit', resolve));
  console.log('resumed');
})();
