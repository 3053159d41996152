// claim: A promise that rejects while an earlier one is awaited is reported before its own await.
// rules: REJ-1
// needs: process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
(async () => {
  const slow = new Promise((resolve) => setTimeout(resolve, 1));
  const failed = Promise.reject('second');
  await slow;
  try {
    await failed;
  } catch (reason) {
    console.log(`catch ${reason}`);
  }
})();
