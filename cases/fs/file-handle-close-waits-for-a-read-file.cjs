// claim: Closing a FileHandle waits for all the steps of a readFile that is using it.
// rules: FS-2
// needs: fs
// tier: documented
// cites: node:fs#filehandleclose
const fs = require('fs');

fs.writeFileSync('data.txt', 'content');
fs.promises.open('data.txt').then((handle) => {
  handle.readFile('utf8').then(
    (text) => console.log(`read ${text}`),
    (error) => console.log(error.code),
  );
  handle.close().then(() => console.log('closed'));
});
