// claim: Sends of any size call back once each and in order, after they return, in the parent and in the child.
// rules: FORK-2
// needs: child-process, fork, process
// tier: stable

const childProcess = require('node:child_process');

function sendAll(channel) {
  const answered = [];
  return new Promise((resolve) => {
    for (const size of [0, 1 << 20, 1, 1 << 20, 1]) {
      let hasReturned = false;
      channel.send(
        'x'.repeat(size),
        () => answered.push(hasReturned ? size : 'too early') === 5 && resolve(answered),
      );
      hasReturned = true;
    }
  });
}

if (process.argv[2] !== 'child') {
  (async () => {
    const child = childProcess.fork(__filename, ['child']);
    const report = new Promise((resolve) =>
      child.on('message', (message) => message.sizes && resolve(message.sizes)),
    );
    console.log('parent', ...(await sendAll(child)));
    console.log('child', ...(await report));
    child.disconnect();
  })();
} else {
  (async () => {
    process.on('message', () => {});
    process.send({ sizes: await sendAll(process) });
  })();
}
