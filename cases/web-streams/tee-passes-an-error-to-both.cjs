// claim: An error of the source rejects the reads of both branches, in order, and fulfils a cancel that was waiting.
// rules: WEB-6
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  let source;
  const tee = () =>
    new ReadableStream({
      start(given) {
        source = given;
      },
    }).tee();
  const [first, second] = tee();
  settled('second', second.getReader().read());
  settled('first', first.getReader().read());
  source.error('reason');
  await turn();
  const cancelled = tee()[0].cancel();
  source.error('reason');
  await settled('cancel', cancelled);
})();
