const fs = require('node:fs');

fs.writeFileSync('file', Buffer.alloc(settings.size, 'x'));

repeat(async () => {
  let size = 0;
  for await (const chunk of fs.createReadStream('file')) size += chunk.length;
  check(size === settings.size, 'the file came back changed');
});
