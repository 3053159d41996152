// claim: A try block around setTimeout does not catch what the callback throws.
// rules: TASK-1
// needs: process
// tier: documented
// cites: node:process#event-uncaughtexception

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
try {
  setTimeout(() => {
    throw new Error('late');
  }, 1);
} catch {
  console.log('catch block');
}
console.log('left the try block');
