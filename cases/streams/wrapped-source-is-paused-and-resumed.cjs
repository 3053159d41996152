// claim: wrap pauses an old-style source when its buffer is full, and resumes it at a read.
// rules: STREAM-2
// needs: events, immediates, node-streams
// tier: stable

const events = require('node:events');
const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const old = Object.assign(new events.EventEmitter(), {
    pause: say('pause'),
    resume: say('resume'),
  });
  const source = new Readable({ objectMode: true, highWaterMark: 1 }).wrap(old);
  old.emit('data', 'chunk');
  await turn();
  console.log('reading');
  source.read();
  source.resume().on('end', say('end'));
  old.emit('end');
})();
