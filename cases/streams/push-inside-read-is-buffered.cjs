// claim: Chunks that read pushes are emitted only after it has returned.
// rules: STREAM-1
// needs: node-streams
// tier: stable

const { Readable } = require('node:stream');

const source = new Readable({
  objectMode: true,
  read() {
    this.push('a');
    this.push('b');
    this.push(null);
    console.log('read returns');
  },
});
source.on('data', console.log);
