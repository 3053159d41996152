// claim: Cancelling the output of a TransformStream rejects a waiting write, and aborting its input rejects a waiting read.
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
  const first = new TransformStream();
  const written = settled('write', first.writable.getWriter().write('chunk'));
  await turn();
  first.readable.cancel('cancelled');
  await written;
  const second = new TransformStream();
  settled('read', second.readable.getReader().read());
  second.writable.abort('aborted');
})();
