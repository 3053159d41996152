// claim: An exit listener that calls process.exit(undefined) turns the status into 0.
// rules: EXIT-6
// needs: process
// tier: stable
// shape: yes

process.on('exit', (code) => {
  console.log(`exit ${code}`);
  process.exit(undefined);
});
process.exit(4);
