// claim: A message and a disconnect() that follow a sent server arrive after it.
// rules: FORK-5
// needs: child-process, fork, fs, immediates, net, process
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const say = (text) => () => console.log(text);

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (process.argv[2] !== 'child') {
  (async () => {
    const server = net.createServer();
    await listen(server);
    const child = forkChild();
    await event(child, 'message');
    child.send('server', server, () => server.close());
    child.send('next', say('next is sent'));
    child.send('last');
    child.on('disconnect', say('disconnect')).disconnect();
    setImmediate(() => {
      console.log('immediate');
      mark('go');
    });
    child.on('exit', showNotes);
  })();
} else {
  process.on('message', (text, server) => {
    note(text);
    server?.close();
  });
  process.send('ready');
  blockUntil('go');
}
