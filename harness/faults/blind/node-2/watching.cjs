const fs = require('node:fs');
const path = require('node:path');
const { fault, around, aroundEvent, onResult, log, logEvents, logIfHeldOpen } = tools;

// An empty folder that is removed when the program ends.
function makeFolder() {
  const folder = fs.mkdtempSync(path.join(require('node:os').tmpdir(), 'watched-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true }));
  return folder;
}

// Aborting a watcher's signal emits an 'error' before 'close'.
fault(
  'aborted-watcher-emits-error',
  () => {
    onResult(fs, 'watch', (watcher, _target, options) => {
      watcher.prependOnceListener('close', () => {
        const isHeard = watcher.listenerCount('error') > 0;
        if (options?.signal?.aborted && isHeard) watcher.emit('error', options.signal.reason);
      });
    });
  },
  () => {
    const controller = new AbortController();
    logEvents(fs.watch(makeFolder(), { signal: controller.signal }), 'error', 'close');
    setImmediate(() => controller.abort());
  },
);

// ref() does nothing on a watcher from fs.watch() that was not holding the loop.
fault(
  'watcher-ref-does-not-hold-again',
  () => {
    onResult(fs, 'watch', (watcher) => around(watcher, 'ref', () => watcher));
  },
  () => {
    const watcher = fs.watch(makeFolder());
    watcher.unref();
    watcher.ref();
    logIfHeldOpen();
  },
);

// Leaving a for-await loop over fs.promises.watch() does not close the watcher.
fault(
  'watch-iterator-break-holds-loop',
  () => {
    const abandoned = new Set();
    onResult(fs.promises, 'watch', (iterator) => {
      around(iterator, 'return', async (_proceed, _self, value) => {
        abandoned.add(iterator);
        return { value, done: true };
      });
    });
  },
  async () => {
    const folder = makeFolder();
    setTimeout(() => fs.writeFileSync(path.join(folder, 'file'), ''), 20);
    for await (const _event of fs.promises.watch(folder)) break;
    log('left the loop');
    logIfHeldOpen();
  },
);

// unwatchFile() with one listener stops every listener of that file.
fault(
  'unwatch-one-listener-stops-all',
  () => around(fs, 'unwatchFile', (proceed, _self, file) => proceed(file)),
  () => {
    const folder = makeFolder();
    const dropped = () => {};
    fs.watchFile(folder, dropped);
    fs.watchFile(folder, () => {});
    fs.unwatchFile(folder, dropped);
    logIfHeldOpen();
  },
);

// watchFile() on a missing file does not make its first call, the one with empty stats.
fault(
  'watch-file-silent-on-missing-file',
  () => {
    onResult(fs, 'watchFile', (watcher) => {
      aroundEvent(watcher, 'change', (emit, _self, current, previous) =>
        Number(current.ino) === 0 && Number(previous.ino) === 0 ? false : emit(),
      );
    });
  },
  () => {
    const file = path.join(makeFolder(), 'missing');
    fs.watchFile(file, { interval: 10 }, (current) => log('called with size', current.size));
    setTimeout(() => fs.unwatchFile(file), 300);
  },
);
