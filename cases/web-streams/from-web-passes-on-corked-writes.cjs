// claim: Corked writes to Writable.fromWeb reach the sink in order, and a failed one gives error and close.
// rules: WEB-7
// needs: node-streams, web-streams
// tier: stable

const { Writable } = require('node:stream');

const sink = Writable.fromWeb(
  new WritableStream({
    write(chunk) {
      console.log('sink', chunk);
      if (chunk === 'c') throw new Error('failed');
    },
  }),
  { objectMode: true },
);
sink.on('close', () => console.log('close'));
sink.on('error', (error) => console.log('error', error.code ?? error.message));
sink.cork();
sink.write('a');
sink.write('b', () => sink.write('c'));
sink.uncork();
