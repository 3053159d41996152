// claim: With nothing left to write, final and prefinish come before end() returns, and finish afterwards.
// rules: STREAM-6
// needs: node-streams
// tier: stable

const { Writable } = require('node:stream');

const sink = new Writable({
  final(done) {
    console.log('final');
    done();
  },
});
for (const name of ['prefinish', 'finish']) sink.on(name, () => console.log(name));
sink.end();
console.log('returned');
