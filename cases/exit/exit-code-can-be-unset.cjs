// claim: exitCode starts undefined, and making it undefined again gives status 0.
// rules: EXIT-6
// needs: process
// tier: stable
// shape: yes

console.log(process.exitCode);
process.exitCode = 3;
setTimeout(() => {
  process.exitCode = undefined;
}, 1);
