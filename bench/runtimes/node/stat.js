const fs = require('node:fs');

const names = Array.from({ length: settings.size }, (_, index) => `file-${index}`);
for (const name of names) fs.writeFileSync(name, 'x');
let next = 0;

repeat(async () => {
  const stats = await fs.promises.stat(names[next++ % names.length]);
  check(stats.size === 1, 'the size is wrong');
});
