// claim: A TLS server that allows half-open connections can write long after the client's end.
// rules: TLS-3
// needs: timer-objects, tls
// tier: stable

const tls = require('node:tls');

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

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const server = tls.createServer({ key, cert, allowHalfOpen: true }, (peer) => {
    peer.resume().on('end', () => held().then(() => peer.end('late')));
  });
  const client = tls.connect({ ...(await listen(server)), ca: cert }, () => client.end());
  client
    .on('data', (chunk) => console.log(String(chunk)))
    .on('close', () => {
      console.log('close');
      server.close();
    });
})();
