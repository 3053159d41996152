// claim: A pipe stops reading while its destination is full.
// rules: WEB-5
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let pulls = 0;
  let finish;
  const source = new ReadableStream(
    { pull: (queue) => queue.enqueue(++pulls) },
    { highWaterMark: 0 },
  );
  source.pipeTo(
    new WritableStream(
      {
        write: () =>
          new Promise((resolve) => {
            finish = resolve;
          }),
      },
      { highWaterMark: 2 },
    ),
  );
  await turn();
  console.log('full', pulls);
  finish();
  await turn();
  console.log('one written', pulls);
})();
