// claim: A second process.exit from an exit listener does not emit exit again.
// rules: EXIT-3
// needs: process
// tier: stable

process.on('exit', (code) => {
  console.log(`exit ${code}`);
  process.exit();
});
process.exit(2);
