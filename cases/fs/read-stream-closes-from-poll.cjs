// claim: A file stream's close comes from poll and not the close phase: its immediate beats its overdue timer.
// rules: FS-3, IMM-3
// needs: next-tick, immediates, fs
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
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
    spin(5);
  });
