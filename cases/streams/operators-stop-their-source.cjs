// claim: take, find and an aborted forEach each destroy the source that they leave early.
// rules: STREAM-10
// needs: abort, immediates, node-streams
// tier: stable

const { Readable } = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  const stop = new AbortController();
  const operators = [
    (source) => source.take(1).toArray(),
    (source) => source.find(() => true),
    (source) =>
      source.forEach(
        () => {
          stop.abort();
        },
        { signal: stop.signal },
      ),
  ];
  for (const operate of operators) {
    const source = new Readable({
      objectMode: true,
      read() {
        setImmediate(() => this.push('chunk'));
      },
    });
    const closed = event(source, 'close');
    await settled('operator', operate(source));
    await closed;
  }
})();
