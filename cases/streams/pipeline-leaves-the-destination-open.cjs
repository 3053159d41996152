// claim: With end: false a pipeline is fulfilled at the source's end, and its destination stays open.
// rules: STREAM-9
// needs: node-streams
// tier: stable

const stream = require('node:stream');

(async () => {
  const sink = new stream.PassThrough();
  await stream.promises.pipeline(stream.Readable.from(['text']), sink, { end: false });
  console.log('ended', sink.writableEnded, 'destroyed', sink.destroyed);
})();
