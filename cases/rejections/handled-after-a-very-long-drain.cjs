// claim: A handler that is added 200,000 microtasks after the rejection is still in time.
// rules: REJ-1, TICK-5
// needs: process
// tier: stable

process.on('unhandledRejection', () => console.log('unhandled'));

async function handleMuchLater(promise) {
  for (let i = 0; i < 200_000; i++) await null;
  promise.catch((reason) => console.log(`caught ${reason}`));
}
handleMuchLater(Promise.reject('early'));
