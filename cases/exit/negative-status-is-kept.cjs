// claim: A negative exitCode is read back, and given to beforeExit, as it was set.
// rules: EXIT-6
// needs: process
// tier: stable
// shape: yes

process.exitCode = -1;
console.log(`exitCode ${process.exitCode}`);
process.on('beforeExit', (code) => {
  console.log(`beforeExit ${code}`);
  process.exitCode = 0;
});
