// claim: A server whose only connection is kept by an agent emits close before the next immediate.
// rules: CLOSE-4
// needs: immediates, http
// tier: stable
const http = require('http');

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((_request, response) => response.end());
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent }, (response) => {
    response.resume().on('end', () => {
      server.close(() => console.log('server close'));
      setImmediate(() => {
        console.log('immediate');
        agent.destroy();
      });
    });
  });
});
