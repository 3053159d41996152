// claim: All that a worker wrote before process.exit() is read before exit, and its stdout ends afterwards.
// rules: WORKER-2, WORKER-6
// needs: fs, ports, process, workers
// tier: quirk

const fs = require('node:fs');
const { Worker, isMainThread } = require('node:worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (isMainThread) {
  (async () => {
    const worker = new Worker(__filename, { stdout: true });
    let text = '';
    worker.stdout
      .on('data', (chunk) => {
        text += chunk;
      })
      .on('end', () => console.log('end', text));
    worker.on('exit', () => console.log('exit', text));
    await event(worker, 'online');
    mark('reading');
    blockUntil('written');
    spin(30);
  })();
} else {
  blockUntil('reading');
  for (const letter of 'abc') process.stdout.write(letter);
  process.on('exit', () => {
    process.stdout.write('d');
    process.stdout.write('e');
    mark('written');
  });
  process.exit();
}
