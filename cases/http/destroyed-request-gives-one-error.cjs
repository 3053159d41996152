// claim: A request destroyed with an error while it awaits its response emits that error once, and then close.
// rules: HTTP-1
// needs: http
// tier: stable
const http = require('http');

const server = http.createServer().listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port, agent: false });
  request.on('error', (error) => console.log(`error ${error.message}`));
  request.on('close', () => console.log('close'));
  server.on('request', () => {
    request.destroy(new Error('given up'));
    server.close();
  });
});
