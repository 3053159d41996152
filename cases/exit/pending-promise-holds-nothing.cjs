// claim: A promise that never settles does not keep the process alive.
// rules: EXIT-2
// tier: documented
// cites: node:process#exit-codes

(async () => {
  console.log('waiting');
  try {
    await new Promise(() => {});
  } finally {
    console.log('finally');
  }
})();
