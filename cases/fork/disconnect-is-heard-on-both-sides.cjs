// claim: The parent's disconnect() clears connected at once, and the child hears it after the earlier messages and exits.
// rules: FORK-3
// needs: child-process, fork, fs, process
// tier: stable

const childProcess = require('node:child_process');
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const say = (text) => () => console.log(text);

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

const note = (line) => fs.appendFileSync('notes', `${line}\n`);

const showNotes = () => console.log(fs.readFileSync('notes', 'utf8').trim());

if (process.argv[2] !== 'child') {
  (async () => {
    const child = forkChild();
    await event(child, 'message');
    child.on('disconnect', say('disconnect'));
    child.on('exit', (code) => {
      console.log('exit', code);
      showNotes();
    });
    child.send('last message');
    child.disconnect();
    console.log('connected', child.connected);
  })();
} else {
  process.on('message', note);
  process.on('disconnect', () => note(`child's disconnect, connected ${process.connected}`));
  process.send('ready');
}
