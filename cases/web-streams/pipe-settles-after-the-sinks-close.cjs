// claim: A pipe waits for its last write, then for the sink's close unless that is prevented, and unlocks before it is fulfilled.
// rules: WEB-5
// needs: immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const preventClose of [false, true]) {
    const source = new ReadableStream({
      start(queue) {
        queue.enqueue('chunk');
        queue.close();
      },
    });
    const sink = new WritableStream({
      write: () => turn().then(say('written')),
      close: () => turn().then(say('closed')),
    });
    await source.pipeTo(sink, { preventClose });
    console.log('piped, locked', source.locked, sink.locked);
  }
})();
