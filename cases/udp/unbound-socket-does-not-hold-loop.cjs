// claim: A socket that was never bound is referenced but not active, so the process exits.
// rules: UDP-1
// needs: process, udp
// tier: stable
const dgram = require('dgram');

dgram
  .createSocket('udp4')
  .on('message', () => console.log('message'))
  .on('close', () => console.log('close'));
process.on('exit', () => console.log('exit'));
