// claim: A TLS socket gives no data during any of several pauses, loses none, and ends only when it is read.
// rules: STREAM-2
// needs: timer-objects, tls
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

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  const [handle, source] = await securePair();
  source.resume();
  let text = '';
  handle.on('data', (chunk) => {
    text += chunk;
  });
  handle.on('end', () => console.log('end after', text));
  for (const letter of 'abc') {
    handle.pause();
    source[letter === 'c' ? 'end' : 'write'](letter);
    while (handle.readableLength === 0) await new Promise((resolve) => setTimeout(resolve, 1));
    await held();
    console.log(`paused with '${text}'`);
    await event(handle.resume(), letter === 'c' ? 'end' : 'data');
  }
  clearTimeout(keepAlive);
})();
