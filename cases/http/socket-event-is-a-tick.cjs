// claim: A request gets its socket on a tick, before promises, and is connected later.
// rules: HTTP-1
// needs: http
// tier: stable
const http = require('http');

const server = http.createServer((_request, response) => response.end());
server.listen(0, '127.0.0.1', () => {
  Promise.resolve().then(() => console.log('promise'));
  const request = http.get(
    { host: '127.0.0.1', port: server.address().port, agent: false },
    (response) => {
      response.resume();
      server.close();
    },
  );
  request.on('socket', (socket) => {
    console.log('socket');
    socket.on('connect', () => console.log('connect'));
  });
  console.log('get returned');
});
