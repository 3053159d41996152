// claim: Of two late handlers, only the one that a once listener missed gives a warning.
// rules: REJ-3
// needs: immediates, process
// tier: stable

process.on('warning', (warning) => console.log(warning.name));
process.on('unhandledRejection', () => {});
process.once('rejectionHandled', () => console.log('rejectionHandled'));
for (const name of ['a', 'b']) {
  const rejected = Promise.reject(new Error(name));
  setImmediate(() => rejected.catch(() => {}));
}
