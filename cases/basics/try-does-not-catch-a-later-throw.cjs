// claim: A try block around setTimeout does not catch what the callback throws.
// rules: TASK-1, API-11
// needs: process
// tier: documented

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
try {
  setTimeout(() => {
    throw new Error('late');
  }, 1);
} catch {
  console.log('catch block');
}
console.log('left the try block');
