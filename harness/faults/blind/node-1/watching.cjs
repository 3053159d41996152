const fs = require('node:fs');

const { fault, around, aroundEvent, onResult, log, logEvents, logIfHeldOpen } = tools;

const ignore = () => {};

// An fs.watch watcher emits close before its close method returns.
fault(
  'close-is-synchronous',
  () => {
    onResult(fs, 'watch', (watcher) =>
      around(watcher, 'close', (proceed) => {
        proceed();
        watcher.emit('close');
        watcher.removeAllListeners('close');
      }),
    );
  },
  () => {
    logEvents(fs.watch('.'), 'close').close();
    log('returned');
  },
);

// fs.watch of a file, as opposed to a folder, holds the loop although persistent is false.
fault(
  'file-watch-is-always-persistent',
  () => {
    onResult(fs, 'watch', (watcher, path) => fs.statSync(path).isFile() && watcher.ref());
  },
  () => {
    fs.writeFileSync('file', '');
    fs.watch('file', { persistent: false });
    logIfHeldOpen();
  },
);

// fs.unwatchFile with one listener stops the file's other listeners too.
fault(
  'unwatch-removes-all',
  () => {
    around(fs, 'unwatchFile', (proceed, _fs, path) => proceed(path));
  },
  () => {
    const watcher = fs.watchFile('.', ignore);
    fs.watchFile('.', log);
    fs.unwatchFile('.', log);
    log(watcher.listenerCount('change'));
    fs.unwatchFile('.');
  },
);

// fs.watchFile of a missing file does not call its listener once with empty statistics.
fault(
  'missing-file-is-not-reported',
  () => {
    onResult(fs, 'watchFile', (watcher) =>
      aroundEvent(
        watcher,
        'change',
        (emit, _watcher, now, before) => (now.ino === 0 && before.ino === 0) || emit(),
      ),
    );
  },
  () => {
    fs.watchFile('missing', () => log('change'));
    setTimeout(() => fs.unwatchFile('missing'), 500);
  },
);
