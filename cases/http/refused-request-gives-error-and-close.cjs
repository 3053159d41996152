// claim: A request that cannot connect emits socket, one error and close, and no finish.
// rules: HTTP-4
// needs: http, http-extras, unix-sockets
// tier: stable

const http = require('node:http');

const request = http.get({ socketPath: 'missing.sock' });
for (const name of ['socket', 'finish', 'close']) request.on(name, () => console.log(name));
request.on('error', (error) => console.log('error', error.code ?? error.message));
