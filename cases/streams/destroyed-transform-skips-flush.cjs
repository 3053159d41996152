// claim: A Transform that is destroyed gives error and close, and neither flush, finish nor end.
// rules: STREAM-6
// needs: node-streams
// tier: stable

const { Transform } = require('node:stream');

const step = new Transform({
  transform(chunk, _, done) {
    console.log('transform', String(chunk));
    done();
  },
  flush(done) {
    console.log('flush');
    done();
  },
});
for (const name of ['finish', 'end', 'close']) step.on(name, () => console.log(name));
step.on('error', (error) => console.log('error', error.code ?? error.message));
step.resume().write('one');
step.destroy(new Error('stop'));
step.end();
console.log('returned');
