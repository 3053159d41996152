// claim: In a piped copy the source ends before the target finishes, and each closes after that.
// rules: FS-3
// needs: fs
// tier: documented
// cites: node:stream#readablepipedestination-options
// cites: node:fs#fscreatewritestreampath-options
// cites: node:fs#fscreatereadstreampath-options
// events: source end | source close | target finish | target close: abc
// before: source end < source close
// before: source end < target finish < target close: abc
const fs = require('fs');

fs.writeFileSync('source', 'abc');
const source = fs.createReadStream('source');
const target = fs.createWriteStream('target');
source.on('end', () => console.log('source end'));
source.on('close', () => console.log('source close'));
target.on('finish', () => console.log('target finish'));
target.on('close', () => console.log(`target close: ${fs.readFileSync('target', 'utf8')}`));
source.pipe(target);
