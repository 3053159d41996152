// claim: A Readline writes nothing until commit(), which is fulfilled when the write has completed.
// rules: LINE-4
// needs: immediates, node-streams, readline
// tier: stable

const readline = require('node:readline');
const { Writable } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const output = new Writable({
    write(_chunk, _encoding, done) {
      console.log('write');
      setImmediate(() => {
        console.log('written');
        done();
      });
    },
  });
  const cursor = new readline.promises.Readline(output).cursorTo(1).clearLine(0);
  await turn();
  console.log('committing');
  await cursor.commit();
  console.log('committed');
})();
