const fs = require('node:fs');

fs.writeFileSync('file', Buffer.alloc(settings.size, 'x'));

repeat(async () => {
  const content = await fs.promises.readFile('file');
  check(content.length === settings.size, 'the file came back changed');
});
