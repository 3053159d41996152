// claim: The request that an HTTP server gets gives no data during any of several pauses, loses none, and ends only when it is read.
// rules: STREAM-2
// needs: events, http, http-extras, timer-objects
// tier: stable
// Generated from cases/tables.
const events = require('node:events');
const http = require('node:http');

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
  const keepAlive = setTimeout(() => {}, 1e6);
  const server = http.createServer();
  const source = http.request({ ...(await listen(server)), method: 'POST', agent: false });
  source.flushHeaders();
  const [handle, response] = await events.once(server, 'request');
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
  response.end();
  server.close();
  clearTimeout(keepAlive);
})();
