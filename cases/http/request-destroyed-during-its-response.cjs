// claim: Destroying a request, or its response, during the body aborts the response and closes both, with no end.
// rules: HTTP-5
// needs: http, http-extras
// tier: stable

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const server = http.createServer((_, response) => response.write('part'));
  const options = { ...(await listen(server)), agent: false };
  for (const doomed of ['request', 'response']) {
    const request = http.get(options);
    const response = await event(request, 'response');
    await event(response, 'data');
    request.on('close', () => console.log('request close'));
    request.on('error', (error) => console.log('request error', error.code ?? error.message));
    for (const name of ['aborted', 'end', 'close'])
      response.on(name, () => console.log('response', name));
    response.on('error', (error) => console.log('response error', error.code ?? error.message));
    (doomed === 'request' ? request : response).destroy();
    console.log(doomed, 'destroyed');
    await Promise.all([event(request, 'close'), event(response, 'close')]);
  }
  server.close();
})();
