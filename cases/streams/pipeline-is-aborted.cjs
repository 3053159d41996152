// claim: An abort destroys the streams of a pipeline at once, and a signal that was already aborted does so later.
// rules: STREAM-9
// needs: abort, node-streams
// tier: stable

const stream = require('node:stream');

const say = (text) => () => console.log(text);

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  for (const early of [false, true]) {
    const stop = new AbortController();
    const source = new stream.PassThrough().on('close', say('close'));
    if (early) stop.abort();
    const result = stream.promises.pipeline(source, new stream.PassThrough(), {
      signal: stop.signal,
    });
    stop.abort();
    console.log('destroyed', source.destroyed);
    await settled('pipeline', result);
  }
})();
