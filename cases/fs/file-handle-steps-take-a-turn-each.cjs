// claim: Each awaited step on a file handle resumes in a later turn than the one before.
// rules: POOL-4
// needs: immediates, fs
// tier: stable
const fs = require('fs');

async function main() {
  const handle = await fs.promises.open('file', 'w');
  console.log('opened');
  setImmediate(() => console.log('immediate after open'));
  await handle.write('text');
  console.log('written');
  setImmediate(() => console.log('immediate after write'));
  await handle.close();
  console.log('closed');
}
main();
