// claim: A connect to a missing path fails in the pending pass: after an overdue timer, before finished work.
// rules: LOOP-5
// needs: fs, net, unix-sockets
// tier: stable
// env: UV_THREADPOOL_SIZE=1
// events: timer | ENOENT | stat | close
// before: timer < ENOENT < stat
// before: ENOENT < close
const fs = require('fs');
const net = require('net');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

fs.stat('.', () => console.log('stat'));
finishPoolWork();
net
  .connect('missing')
  .on('error', (error) => console.log(error.code))
  .on('close', () => console.log('close'));
setTimeout(() => console.log('timer'), 1);
spin(5);
