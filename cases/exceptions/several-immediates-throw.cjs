// claim: Every throwing immediate of a batch is reported, and none runs twice.
// rules: IMM-6
// needs: immediates, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
for (const name of ['a', 'b']) {
  setImmediate(() => {
    throw new Error(name);
  });
  setImmediate(() => console.log(`after ${name}`));
}
