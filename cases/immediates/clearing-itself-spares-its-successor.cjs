// claim: An immediate that queues the next one and then clears itself does not end the chain.
// rules: IMM-1
// needs: immediates
// tier: stable

function step(number) {
  const immediate = setImmediate(() => {
    console.log(`step ${number}`);
    if (number < 3) step(number + 1);
    clearImmediate(immediate);
  });
}
step(1);
