// claim: A write to a duplex stream made from a generator calls back after the generator's microtasks.
// rules: STREAM-10
// needs: immediates, node-streams
// tier: stable

const { Duplex } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const duplex = Duplex.from(async function* (chunks) {
    for await (const chunk of chunks) {
      console.log('got', chunk);
      yield chunk;
    }
  });
  duplex.resume();
  await turn();
  duplex.write('a', say('written'));
  duplex.end(say('finished'));
})();
