// claim: A thrown array reaches unhandledRejection as it is, and uncaughtException as an error.
// rules: REJ-1
// needs: process
// tier: stable
// shape: yes

async function fail() {
  throw ['not', 'an', 'error'];
}
process.once('unhandledRejection', (reason) => {
  console.log(`rejection: array ${Array.isArray(reason)}`);
  setTimeout(fail, 1);
});
process.on('uncaughtException', (error) => console.log(`exception: ${error.code}`));
fail();
