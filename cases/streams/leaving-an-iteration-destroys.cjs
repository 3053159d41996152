// claim: Breaking out of a loop destroys the stream, unless destroyOnReturn is false.
// rules: STREAM-10
// needs: node-streams
// tier: stable

const { PassThrough } = require('node:stream');

(async () => {
  const source = new PassThrough({ objectMode: true });
  for (const chunk of 'ab') source.write(chunk);
  for (const destroyOnReturn of [false, true]) {
    for await (const chunk of source.iterator({ destroyOnReturn })) {
      console.log(chunk);
      break;
    }
    console.log('destroyed', source.destroyed);
  }
})();
