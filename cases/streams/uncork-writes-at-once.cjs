// claim: Corked writes go out together inside the last uncork(), or inside end().
// rules: STREAM-3
// needs: node-streams
// tier: stable

const { Writable } = require('node:stream');

const say = (text) => () => console.log(text);

const sink = new Writable({
  writev(chunks, done) {
    console.log('writev', chunks.length);
    done();
  },
});
sink.cork();
sink.cork();
sink.write('a', say('callback a'));
sink.write('b', say('callback b'));
sink.uncork();
console.log('uncorked once');
sink.uncork();
console.log('uncorked twice');
sink.cork();
sink.cork();
sink.write('c');
sink.end('d');
console.log('ended');
