// claim: tee gives a chunk to the first branch and then the second, a microtask after it was enqueued.
// rules: WEB-6
// needs: immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const type of [undefined, 'bytes']) {
    let source;
    const [first, second] = new ReadableStream({
      type,
      start(given) {
        source = given;
      },
    }).tee();
    second.getReader().read().then(say('second branch'));
    first.getReader().read().then(say('first branch'));
    await turn();
    source.enqueue(new Uint8Array(1));
    Promise.resolve().then(say('microtask 1')).then(say('microtask 2'));
    await turn();
  }
})();
