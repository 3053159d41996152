// claim: After a file stream's close, which comes from poll, its immediate runs before its overdue timer.
// rules: FS-3, IMM-3
// needs: immediates, fs
// tier: stable
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

fs.writeFileSync('file', 'x');
fs.createReadStream('file')
  .resume()
  .on('close', () => {
    console.log('close');
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    spin(5);
  });
