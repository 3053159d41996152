// claim: A loop over a stream that is destroyed gets no more buffered chunks, and throws.
// rules: STREAM-10
// needs: node-streams
// tier: stable

const { PassThrough } = require('node:stream');

(async () => {
  for (const reason of [new Error('failed'), undefined]) {
    const source = new PassThrough({ objectMode: true });
    for (const chunk of 'ab') source.write(chunk);
    try {
      for await (const chunk of source) {
        console.log(chunk);
        source.destroy(reason);
      }
    } catch (error) {
      console.log('threw', error.code ?? error.message);
    }
  }
})();
