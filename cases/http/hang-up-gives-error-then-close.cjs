// claim: When the server hangs up before responding, the request emits socket, ECONNRESET and close.
// rules: HTTP-1
// needs: http
// tier: documented
// cites: node:http#httprequesturl-options-callback
const http = require('http');

const server = http.createServer((request) => {
  request.socket.destroy();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port, agent: false });
  for (const name of ['socket', 'response', 'close']) request.on(name, () => console.log(name));
  request.on('error', (error) => console.log(error.code));
});
