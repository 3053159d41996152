// claim: A timer of the first pass can clear the entry's immediate.
// rules: LOOP-2
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const immediate = setImmediate(() => console.log('immediate'));
setTimeout(() => {
  clearImmediate(immediate);
  console.log('timer');
}, 1);
spin(3);
