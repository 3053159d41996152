const request = '$'.padStart(settings.size, 'x');
const lastByte = '$'.charCodeAt(0);

const server = require('node:net').createServer((socket) => {
  socket.setNoDelay(true);
  socket.on('data', (bytes) => {
    socket.write(bytes);
    if (bytes.at(-1) === lastByte) count();
  });
});

const count = serve(server, request);
