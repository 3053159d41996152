// claim: Each write waits for the one before it, close waits for them all, and ready returns when the queue has room.
// rules: WEB-4
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  const slowly = (name) => {
    console.log('sink', name);
    return turn();
  };
  const writer = new WritableStream(
    { write: slowly, close: () => slowly('close') },
    { highWaterMark: 2 },
  ).getWriter();
  settled('a', writer.write('a'));
  settled('b', writer.write('b'));
  await settled('ready', writer.ready);
  settled('closed', writer.closed);
  settled('close', writer.close());
})();
