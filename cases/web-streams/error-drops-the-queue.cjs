// claim: An error, or a pull that rejects, rejects the next read even though a chunk was queued.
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
  const source = new ReadableStream({
    pull(queue) {
      queue.enqueue('chunk');
      return Promise.reject('reason');
    },
  });
  await turn();
  settled('read', source.getReader().read());
})();
