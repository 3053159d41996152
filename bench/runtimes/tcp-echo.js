const net = require('node:net');

const message = 'x'.repeat(64);

const server = net.createServer((socket) => {
  socket.setNoDelay(true);
  socket.on('data', (bytes) => socket.write(bytes));
});

server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    client.setNoDelay(true);
    measure((finish) => {
      let received = 0;
      client.on('data', (bytes) => {
        received += bytes.length;
        if (received % message.length !== 0) return;
        if (received < count * message.length) return client.write(message);
        finish(received / message.length);
        client.end();
        server.close();
      });
      client.write(message);
    });
  });
});
