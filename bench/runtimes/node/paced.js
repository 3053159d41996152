const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');

fs.writeFileSync('file', 'x');

repeat(async () => {
  await sleep(1);
  await fs.promises.readFile('file');
});
