const { endpointArguments, isIP } = require('internal/net/addresses');
const { Server } = require('internal/net/server');
const { Socket } = require('internal/net/socket');
const { declareUnsupported } = require('internal/unsupported');

function connect(...args) {
  const [options] = endpointArguments(args);
  const socket = new Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(...args);
}

module.exports = {
  Server,
  Socket,
  Stream: Socket,
  connect,
  createConnection: connect,
  createServer: (options, onConnection) => new Server(options, onConnection),
  isIP,
  isIPv4: (text) => isIP(text) === 4,
  isIPv6: (text) => isIP(text) === 6,
};
declareUnsupported(
  module.exports,
  'net',
  `BlockList SocketAddress getDefaultAutoSelectFamily setDefaultAutoSelectFamily
   getDefaultAutoSelectFamilyAttemptTimeout setDefaultAutoSelectFamilyAttemptTimeout`,
);
