// claim: A source's error aborts the sink and a sink's error cancels the source, and the pipe rejects after that.
// rules: WEB-5
// needs: immediates, web-streams
// tier: stable

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  const slowly = (name) => (reason) => turn().then(() => console.log(name, reason));
  const failing = new ReadableStream({ pull: (source) => source.error('from the source') });
  await settled('pipe', failing.pipeTo(new WritableStream({ abort: slowly('abort') })));
  const sound = new ReadableStream({
    pull: (source) => source.enqueue('chunk'),
    cancel: slowly('cancel'),
  });
  await settled(
    'pipe',
    sound.pipeTo(new WritableStream({ write: () => Promise.reject('from the sink') })),
  );
})();
