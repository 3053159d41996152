// claim: process.exit(undefined) gives status 0, whatever exitCode was.
// rules: EXIT-6
// needs: process
// tier: stable
// shape: yes

process.exitCode = 3;
process.on('exit', (code) => console.log(`exit ${code}`));
process.exit(undefined);
