// claim: An HTTPS request emits socket before the handshake, and finish, response and close after it.
// rules: TLS-1, HTTP-1
// needs: tls
// tier: stable

const https = require('node:https');

const cert = `-----BEGIN CERTIFICATE-----
MIIBITCByKADAgECAgEBMAoGCCqGSM49BAMCMA8xDTALBgNVBAMMBHRlc3QwIBcN
MDAwMTAxMDAwMDAwWhgPOTk5OTEyMzEyMzU5NTlaMA8xDTALBgNVBAMMBHRlc3Qw
WTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAATqYJ6EBLSk0er4j+peKIWYnkYr5dql
eXeSsJQ8aZ9wC+RDMf5HODNlcMfosLzOeblrNJIsJ1MP1+ZTo1zVpb1zoxMwETAP
BgNVHREECDAGhwR/AAABMAoGCCqGSM49BAMCA0gAMEUCIQDoQvnXYso4GoYPRsi/
/S9lxxh2EFa8Wwq7laGAmMBG+AIgQYxpi733YFcZM2AooP/9pvsShP8z4YaBKO0X
8ecutJc=
-----END CERTIFICATE-----`;

// Made for these cases. It protects nothing.
const key = `-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgaSL0PvXoriP9CJnx
gjufYpArq7825OxnCqT+a2WBgdihRANCAATqYJ6EBLSk0er4j+peKIWYnkYr5dql
eXeSsJQ8aZ9wC+RDMf5HODNlcMfosLzOeblrNJIsJ1MP1+ZTo1zVpb1z
-----END PRIVATE KEY-----`;

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const say = (text) => () => console.log(text);

(async () => {
  const server = https.createServer({ key, cert }, (_, response) => response.end('body'));
  const request = https.get({ ...(await listen(server)), ca: cert, agent: false }, (response) =>
    response.resume(),
  );
  for (const name of ['socket', 'finish', 'response', 'close'])
    request.on(name, () => console.log(name));
  request
    .on('socket', (socket) => socket.on('secureConnect', say('secureConnect')))
    .on('close', () => server.close());
})();
