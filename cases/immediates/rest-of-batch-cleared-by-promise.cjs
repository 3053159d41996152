// claim: A promise callback can clear all that is left of a batch, and the next turn is unharmed.
// rules: IMM-5, TICK-4
// needs: immediates
// tier: stable

setImmediate(() =>
  Promise.resolve().then(() => {
    rest.forEach(clearImmediate);
    setImmediate(() => console.log('next turn'));
    console.log('cleared the rest');
  }),
);
const rest = ['b', 'c', 'd'].map((name) => setImmediate(() => console.log(name)));
