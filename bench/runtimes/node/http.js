const body = Buffer.from('$'.padStart(settings.size, 'x'));

const server = require('node:http').createServer((_request, response) => {
  response.writeHead(200, { 'Content-Length': body.length }).end(body);
  count();
});

const count = serve(server, 'GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n');
