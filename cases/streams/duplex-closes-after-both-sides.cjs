// claim: A duplex stream closes only when it has both ended and finished, in either order.
// rules: STREAM-6
// needs: immediates, node-streams
// tier: stable

const { Duplex } = require('node:stream');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const first of ['reading', 'writing']) {
    const duplex = new Duplex({ read() {} }).resume();
    for (const name of ['end', 'finish', 'close']) duplex.on(name, () => console.log(name));
    const steps = [() => duplex.push(null), () => duplex.end()];
    for (const step of first === 'reading' ? steps : steps.reverse()) {
      step();
      await turn();
      console.log('turn');
    }
  }
})();
