// claim: pull is called until the queue reaches its high-water mark, and again when a chunk is taken.
// rules: WEB-2
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const type of [undefined, 'bytes']) {
    let pulls = 0;
    const source = new ReadableStream(
      {
        type,
        pull(queue) {
          pulls++;
          queue.enqueue(new Uint8Array(1));
        },
      },
      { highWaterMark: 3 },
    );
    await turn();
    console.log('filled', pulls);
    source.getReader().read();
    await turn();
    console.log('refilled', pulls);
  }
})();
