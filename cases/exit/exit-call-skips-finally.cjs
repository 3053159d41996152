// claim: process.exit is no exception: catch and finally blocks do not run.
// rules: EXIT-3
// needs: process
// tier: documented
// cites: node:process#processexitcode

try {
  console.log('try');
  process.exit(3);
} catch {
  console.log('catch');
} finally {
  console.log('finally');
}
