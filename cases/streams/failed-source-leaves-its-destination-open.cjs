// claim: pipe neither ends nor destroys the destination of a source that fails.
// rules: STREAM-8
// needs: immediates, node-streams
// tier: documented
// cites: node:stream#readablepipedestination-options

const { PassThrough } = require('node:stream');

const say = (text) => () => console.log(text);

const source = new PassThrough().on('error', say('source error'));
const sink = source.pipe(new PassThrough());
source.destroy(new Error());
setImmediate(() => console.log('ended', sink.writableEnded, 'destroyed', sink.destroyed));
