// claim: continue and information precede response, and checkContinue takes the place of request.
// rules: HTTP-7
// needs: http, http-extras
// tier: stable

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const say = (text) => () => console.log(text);

(async () => {
  const server = http.createServer(say('request')).on('checkContinue', (request, response) => {
    console.log('checkContinue');
    response.writeContinue();
    request.resume().on('end', () => response.end());
  });
  const request = http.request({
    ...(await listen(server)),
    method: 'PUT',
    agent: false,
    headers: { expect: '100-continue' },
  });
  for (const name of ['continue', 'information', 'response'])
    request.on(name, () => console.log(name));
  request
    .on('continue', () => request.end('body'))
    .on('response', (response) => {
      response.resume();
      server.close();
    });
})();
