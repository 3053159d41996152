// claim: A listener added by a microtask still receives an earlier rejection.
// rules: REJ-1
// needs: process
// tier: stable

Promise.reject('early');
Promise.resolve().then(() =>
  process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`)),
);
