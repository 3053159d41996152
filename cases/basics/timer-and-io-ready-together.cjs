// claim: When a timer and I/O are both ready the next phase wins: I/O after a timer, the timer after an immediate.
// rules: LOOP-1
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const { port1, port2 } = new MessageChannel();

function makeBothReady(place) {
  return new Promise((resolve) => {
    let left = 2;
    const report = (winner) => {
      console.log(`from ${place}: ${winner}`);
      if (--left === 0) resolve();
    };
    port2.once('message', () => report('I/O'));
    port1.postMessage('ready');
    setTimeout(report, 1, 'timer');
    spin(3);
  });
}

setTimeout(async () => {
  await makeBothReady('a timer');
  setImmediate(async () => {
    await makeBothReady('an immediate');
    port1.close();
  });
}, 1);
