// claim: An exit listener is given a status above 255 as it was set.
// rules: EXIT-6
// needs: process
// tier: stable
// shape: yes

process.on('exit', (code) => {
  console.log(`exit ${code}`);
  process.exitCode = 0;
});
process.exit(300);
