// claim: A server response emits close from a tick, queued ahead of those of its finish listeners.
// rules: HTTP-1
// needs: next-tick, http
// tier: stable
const http = require('http');

const server = http.createServer((_request, response) => {
  response.on('finish', () => {
    console.log('finish');
    process.nextTick(() => console.log('tick'));
  });
  response.on('close', () => console.log('close'));
  response.end();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  http.get({ host: '127.0.0.1', port, agent: false }, (response) => response.resume());
});
