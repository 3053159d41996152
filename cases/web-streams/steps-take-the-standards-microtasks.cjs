// claim: The first pull, a read of a queued chunk, a write and a cancel each take a fixed number of microtasks.
// rules: WEB-1
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  async function microtasksUntil(name, start) {
    let done = false;
    start(() => {
      done = true;
    });
    let count = 0;
    for (; !done && count < 50; count++) await null;
    console.log(name, count);
  }
  const reader = new ReadableStream({ start: (source) => source.enqueue('text') }).getReader();
  const writer = new WritableStream().getWriter();
  await turn();
  await microtasksUntil('read', (done) => reader.read().then(done));
  await microtasksUntil('cancel', (done) => reader.cancel().then(done));
  await microtasksUntil('write', (done) => writer.write('text').then(done));
  await microtasksUntil('close', (done) => writer.close().then(done));
  await microtasksUntil('pull', (done) => new ReadableStream({ pull: done }));
})();
