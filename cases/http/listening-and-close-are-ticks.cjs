// claim: An HTTP server starts listening and closes again on ticks alone, ahead of a promise.
// rules: NET-1, CLOSE-4
// needs: http
// tier: stable
const http = require('http');

Promise.resolve().then(() => console.log('promise'));
const server = http.createServer().listen(0, '127.0.0.1', () => {
  console.log('listening');
  server.close(() => console.log('close'));
});
