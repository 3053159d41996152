// claim: A close, an error and a released lock each settle closed and then the pending reads, in order.
// rules: WEB-3
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  for (const ending of ['close', 'error', 'release']) {
    let source;
    const reader = new ReadableStream({
      start(given) {
        source = given;
      },
    }).getReader();
    settled('first read', reader.read());
    settled('second read', reader.read());
    settled('closed', reader.closed);
    if (ending === 'release') reader.releaseLock();
    else if (ending === 'close') source.close();
    else source.error('reason');
    await turn();
  }
})();
