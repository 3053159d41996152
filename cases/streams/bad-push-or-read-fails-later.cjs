// claim: A push after the end and a throw from read each give error and close after the call.
// rules: STREAM-5
// needs: node-streams
// tier: stable

const { Readable } = require('node:stream');

const ended = new Readable({ read() {} });
ended.on('close', () => console.log('close'));
ended.on('error', (error) => console.log('error', error.code ?? error.message));
ended.push(null);
ended.push('late');
const throwing = new Readable({
  read() {
    throw new Error('thrown');
  },
});
throwing.on('close', () => console.log('close'));
throwing.on('error', (error) => console.log('error', error.code ?? error.message));
throwing.read();
console.log('returned');
