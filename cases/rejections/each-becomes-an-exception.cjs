// claim: Several rejections become exceptions in order, with no drain between them.
// rules: REJ-2
// needs: next-tick, process
// tier: stable

process.on('uncaughtException', (error) => {
  console.log(`caught ${error.message}`);
  process.nextTick(() => console.log(`tick ${error.message}`));
});
Promise.reject(new Error('a'));
Promise.reject(new Error('b'));
