const { fault, around, aroundEvent, onStdio, log, startChild } = tools;

// Pausing stdin after it has delivered data does not stop the read, so it holds the loop.
fault(
  'late-pause-holds-loop',
  () => {
    onStdio('stdin', (stdin) =>
      stdin.on('pause', () => {
        if (stdin.bytesRead > 0) setImmediate(() => stdin._handle?.readStart());
      }),
    );
  },
  () => {
    startChild(() => {
      process.stdin.once('data', () => {
        setImmediate(() => process.stdin.pause());
        setTimeout(() => {
          log('held open');
          process.exit();
        }, 300).unref();
      });
    }, ['pipe', 'inherit', 'inherit']).stdin.write('text');
  },
);

// A small write to stdout on a pipe calls back before write returns.
fault(
  'stdout-calls-back-at-once',
  () => {
    onStdio('stdout', (stdout) =>
      around(stdout, 'write', (proceed, _stdout, chunk, callback) => {
        if (stdout._type !== 'pipe' || typeof callback !== 'function') return proceed();
        let isDone = false;
        const accepted = proceed(chunk, (error) => isDone || callback(error));
        isDone = stdout.writableLength === 0 && !stdout.errored;
        if (isDone) callback(null);
        return accepted;
      }),
    );
  },
  () => {
    startChild(() => {
      process.stdout.write('', () => log('written'));
      log('returned');
    }, 'pipe').stdout.pipe(process.stdout);
  },
);

// A write to stderr whose reader has gone reports no EPIPE error event.
fault(
  'stderr-swallows-epipe',
  () => {
    onStdio('stderr', (stderr) =>
      aroundEvent(stderr, 'error', (emit, _stderr, error) => error.code === 'EPIPE' || emit()),
    );
  },
  () => {
    startChild(
      () => process.stderr.on('error', (error) => log(error.code)).write('text'),
      ['ignore', 'inherit', 'pipe'],
    ).stderr.destroy();
  },
);

// stdout on a pipe emits drain only the first time that it fills.
fault(
  'stdout-drains-once',
  () => {
    let drains = 0;
    onStdio('stdout', (stdout) => aroundEvent(stdout, 'drain', (emit) => drains++ > 0 || emit()));
  },
  () => {
    const child = startChild(() => {
      const fill = (then) => process.stdout.once('drain', then).write(Buffer.alloc(1 << 22));
      fill(() =>
        fill(() => {
          process.exitCode = 7;
        }),
      );
    }, 'pipe');
    child.on('exit', log).stdout.resume();
  },
);

// stdin on a pipe emits end, and then no close.
fault(
  'stdin-never-closes',
  () => {
    onStdio('stdin', (stdin) =>
      aroundEvent(
        stdin,
        'close',
        (emit) => (stdin._handle !== undefined && stdin.readableEnded) || emit(),
      ),
    );
  },
  () => {
    startChild(
      () => process.stdin.resume().on('close', () => log('close')),
      ['pipe', 'inherit', 'inherit'],
    ).stdin.end();
  },
);
