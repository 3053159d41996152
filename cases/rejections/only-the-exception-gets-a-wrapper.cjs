// claim: A thrown array reaches unhandledRejection as it is, and uncaughtException as an error.
// rules: REJ-1, REJ-4
// needs: process
// tier: stable

async function fail() {
  throw ['not', 'an', 'error'];
}
process.once('unhandledRejection', (reason) => {
  console.log(`rejection: array ${Array.isArray(reason)}`);
  setTimeout(fail, 1);
});
process.on('uncaughtException', (error) => console.log(`exception: ${error.code}`));
fail();
