// claim: An error of the input is thrown from a loop over its lines.
// rules: LINE-3
// needs: node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

(async () => {
  const input = new PassThrough();
  input.write('a\n');
  try {
    for await (const line of readline.createInterface({ input })) {
      console.log(line);
      input.destroy(new Error('failed'));
    }
  } catch (error) {
    console.log('threw', error.message);
  }
})();
