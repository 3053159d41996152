// claim: A promised immediate with `ref: false` that is made in beforeExit does not bring the loop back.
// rules: API-6
// needs: immediates, timers-promises, process
// tier: stable

const { setImmediate: nextTurn } = require('timers/promises');

process.once('beforeExit', () => {
  console.log('beforeExit');
  nextTurn(undefined, { ref: false }).then(() => console.log('immediate'));
});
process.on('exit', () => console.log('exit'));
