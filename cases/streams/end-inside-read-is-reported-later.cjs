// claim: An end that read pushes gives readable only after read has returned.
// rules: STREAM-1
// needs: node-streams
// tier: stable

const { Readable } = require('node:stream');

const say = (text) => () => console.log(text);

const source = new Readable({
  read() {
    this.push(null);
    console.log('read returns');
  },
});
source.on('readable', () => console.log('readable', source.read())).on('end', say('end'));
