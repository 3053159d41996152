// claim: Of a chain of shutdowns started in poll, eight complete before the turn moves on to immediates.
// rules: LOOP-4, VER-4
// needs: immediates, fs, net
// tier: stable
const fs = require('fs');
const net = require('net');

const clients = [];
let waiting = 20;
function onReady() {
  if (--waiting === 0) fs.stat('.', endAll);
}
function endAll() {
  let finished = 0;
  setImmediate(() => console.log(`finished before check: ${finished}`));
  clients[0].end(function next() {
    if (++finished < clients.length) clients[finished].end(next);
  });
  server.close();
}
const server = net.createServer(onReady).listen(0, '127.0.0.1', () => {
  for (let i = 0; i < 10; i++)
    clients.push(net.connect(server.address().port, '127.0.0.1', onReady));
});
