// claim: Listening on a host name waits its turn in the pool, between the jobs queued before and after it.
// rules: NET-1
// needs: fs, dns, net
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');
const net = require('net');

fs.stat('.', () => console.log('earlier stat'));
const server = net.createServer().listen(0, 'localhost', () => {
  console.log('listening');
  server.close();
});
fs.stat('.', () => console.log('later stat'));
