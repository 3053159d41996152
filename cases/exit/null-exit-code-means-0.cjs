// claim: Setting exitCode to null withdraws an earlier status.
// rules: EXIT-6
// needs: process
// tier: stable
// shape: yes

process.exitCode = 5;
setTimeout(() => {
  process.exitCode = null;
}, 1);
process.on('exit', (code) => console.log(`exit ${code}`));
