// claim: A writer's ready is pending each time that the queue is full, and is fulfilled each time that it has room.
// rules: WEB-4
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let finishWrite;
  const write = () =>
    new Promise((resolve) => {
      finishWrite = resolve;
    });
  const writer = new WritableStream({ write }, { highWaterMark: 1 }).getWriter();
  for (const round of [1, 2, 3]) {
    writer.write('text');
    const ready = writer.ready.then(() => console.log('ready', round));
    await turn();
    console.log('full', round);
    finishWrite();
    await ready;
  }
})();
