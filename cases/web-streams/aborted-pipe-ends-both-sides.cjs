// claim: An abort of an idle pipe aborts the sink and cancels the source, and rejects with the reason.
// rules: WEB-5
// needs: abort, immediates, web-streams
// tier: stable

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  const stop = new AbortController();
  const source = new ReadableStream({ cancel: say('cancel') });
  settled(
    'pipe',
    source.pipeTo(new WritableStream({ abort: say('abort') }), { signal: stop.signal }),
  );
  await turn();
  stop.abort('reason');
})();
