// claim: A TLS socket emits drain each time that it fills, and calls back its writes and its end later, once each and in order.
// rules: STREAM-3
// needs: buffer, tls
// tier: stable
// Generated from cases/tables.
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

async function securePair() {
  const server = tls.createServer({ key, cert });
  const client = tls.connect({ ...(await listen(server)), ca: cert });
  const [peer] = await Promise.all([
    event(server, 'secureConnection'),
    event(client, 'secureConnect'),
  ]);
  server.close();
  return [client, peer];
}

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  const [handle, peer] = await securePair();
  handle.resume();
  peer.resume();
  const answered = [];
  function send(method, name, chunk) {
    let hasReturned = false;
    const result = handle[method](chunk, () => answered.push(hasReturned ? name : 'too early'));
    hasReturned = true;
    return result;
  }
  for (const round of [1, 2, 3]) {
    send('write', 'small', 'text');
    handle.cork();
    const hasRoom = send('write', 'large', Buffer.alloc(1 << 17));
    const drained = event(handle, 'drain');
    handle.uncork();
    await drained;
    console.log('drain', round, hasRoom);
  }
  send('end', 'end', 'text');
  while (answered.length < 7) await new Promise((resolve) => setTimeout(resolve, 1));
  console.log(answered.join(', '));
  clearTimeout(keepAlive);
})();
