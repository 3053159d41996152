// claim: A FileHandle that is closed during an operation gives up its descriptor only when that has ended.
// rules: FS-2
// needs: fs
// tier: stable
const fs = require('fs');

fs.promises.open('data.txt', 'w').then(async (handle) => {
  const writing = handle.write('content');
  const closing = handle.close();
  console.log(`open during the write: ${handle.fd !== -1}`);
  await Promise.all([writing, closing]);
  console.log(`open afterwards: ${handle.fd !== -1}`);
});
