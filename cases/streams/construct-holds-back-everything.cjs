// claim: Reads, writes and final wait for construct, and start in a tick after its callback.
// rules: STREAM-5
// needs: immediates, next-tick, node-streams
// tier: quirk

const { Duplex } = require('node:stream');

const say = (text) => () => console.log(text);

const duplex = new Duplex({
  construct(done) {
    setImmediate(() => {
      done();
      console.log('constructed');
      process.nextTick(say('tick'));
    });
  },
  read: say('read'),
  write(_chunk, _encoding, done) {
    console.log('write');
    done();
  },
  final: say('final'),
});
duplex.end('text').resume();
