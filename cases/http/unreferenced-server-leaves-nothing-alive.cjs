// claim: The timers of an HTTP server are unreferenced, so unref() alone lets the process exit.
// rules: HTTP-1
// needs: process, http
// tier: stable
const http = require('http');

http
  .createServer()
  .listen(0, '127.0.0.1', () => console.log('listening'))
  .unref();
process.on('exit', () => console.log('exit'));
