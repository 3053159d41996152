// claim: An error of the input is emitted by the interface, and gives no close.
// rules: LINE-1
// needs: node-streams, readline
// tier: stable

const readline = require('node:readline');
const { PassThrough } = require('node:stream');

const input = new PassThrough();
const lines = readline.createInterface({ input });
lines.on('close', () => console.log('close'));
lines.on('error', (error) => console.log('error', error.code ?? error.message));
input.destroy(new Error('failed'));
