// claim: Reads during a pending pull give one more pull when that is settled, and none if nobody asked.
// rules: WEB-2
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const type of [undefined, 'bytes']) {
    let finish;
    const pull = () =>
      new Promise((resolve) => {
        console.log('pull');
        finish = resolve;
      });
    const reader = new ReadableStream({ type, pull }, { highWaterMark: 0 }).getReader();
    await turn();
    for (let count = 0; count < 3; count++) reader.read();
    for (let round = 0; round < 2; round++) {
      await turn();
      console.log('finishing');
      finish();
    }
    await turn();
  }
})();
