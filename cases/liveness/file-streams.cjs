// claim: A file stream emits its events even if the call is all that the loop has left.
// rules: LIVE-1
// needs: fs, node-streams, process
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

function ask(call) {
  return new Promise((resolve) => {
    process.once('beforeExit', () => call(() => resolve('answered')));
  });
}

const calls = {
  open: (done) => fs.createReadStream(__filename).on('open', done),
  data: (done) => fs.createReadStream(__filename).once('data', done),
  end: (done) => fs.createReadStream(__filename).resume().on('end', done),
  error: (done) => fs.createReadStream('missing').on('error', done),
  finish: (done) => fs.createWriteStream('file').end('text').on('finish', done),
  close: (done) => fs.createWriteStream('file').end('text').on('close', done),
};

(async () => {
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
})();
