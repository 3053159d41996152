// claim: A small write to stdout in beforeExit calls back without another turn.
// rules: NET-5, EXIT-2
// needs: process
// tier: stable

let rounds = 0;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (++rounds === 1) process.stdout.write('text\n', () => console.log('callback'));
});
