// claim: Destroying one side of a duplexPair ends or destroys the other, but not before a tick.
// rules: STREAM-5
// needs: immediates, node-streams
// tier: quirk

const stream = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const error of [undefined, new Error()]) {
    const [left, right] = stream.duplexPair();
    for (const name of ['end', 'close']) right.on(name, () => console.log(name));
    right.resume();
    await turn();
    left.on('error', () => {}).destroy(error);
    console.log('other destroyed', right.destroyed);
    await turn();
  }
})();
