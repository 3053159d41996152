// claim: A TLS client reports so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: process, tls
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

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
    });
  });
}

let server, options, client;

const calls = {
  secureConnect: (done) => (client = tls.connect(options, done)),
  data: (done) => (client = tls.connect(options).once('data', done)),
  end: (done) => (client = tls.connect(options).resume().on('end', done)),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    server = tls.createServer({ key, cert }, (peer) =>
      peer
        .on('error', () => {})
        .resume()
        .end('text'),
    );
    options = { ...(await listen(server)), ca: cert };
    console.log(`${name}: ${await ask(call)}`);
    client.destroy();
    server.close();
  }
  clearTimeout(keepAlive);
})();
