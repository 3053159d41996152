// claim: An abort made while the readFile of a FileHandle is in the pool rejects it when that step returns.
// rules: FS-2
// needs: immediates, abort, fs
// tier: stable
const fs = require('fs');

fs.writeFileSync('file', 'x');
fs.promises.open('file').then(async (handle) => {
  const controller = new AbortController();
  const reading = handle.readFile({ signal: controller.signal });
  controller.abort();
  setImmediate(() => console.log('immediate'));
  console.log(
    await reading.then(
      () => 'read',
      (error) => error.name,
    ),
  );
  await handle.close();
});
