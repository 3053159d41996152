// claim: TLS over a pair of streams completes its handshake, a write and its end with no socket to hold the loop.
// rules: TLS-1, TLS-3
// needs: immediates, node-streams, tls
// tier: quirk

const stream = require('node:stream');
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

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const [near, far] = stream.duplexPair();
  new tls.TLSSocket(far, { isServer: true, key, cert })
    .on('data', (chunk) => console.log('data', String(chunk)))
    .on('end', say('end'));
  const client = tls.connect({ socket: near, rejectUnauthorized: false });
  await event(client, 'secureConnect');
  console.log('secureConnect');
  await turn();
  client.end('text');
})();
