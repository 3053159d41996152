// claim: process.exit in a promise callback abandons the other microtasks and rejects nothing.
// rules: EXIT-3
// needs: process
// tier: documented
// cites: node:process#processexitcode

Promise.resolve()
  .then(() => {
    console.log('first');
    process.exit(2);
  })
  .catch(() => console.log('catch'));
Promise.resolve().then(() => console.log('second'));
