const { fault, around, aroundEvent, onStdio, log, startChild } = tools;

const PIPED_INPUT = ['pipe', 'inherit', 'inherit'];
const PIPED_OUTPUT = ['pipe', 'pipe', 'inherit'];

// Gives a child some input, and ends the input only if the child does not leave by itself.
function logIfChildWaitsForInput(body) {
  const child = startChild(body, PIPED_INPUT);
  child.stdin.on('error', () => {}).write('text\n');
  const timer = setTimeout(() => {
    log('still waiting');
    child.stdin.end();
  }, 2000);
  child.on('exit', () => clearTimeout(timer));
}

// Starting to read from stdin undoes an earlier unref().
fault(
  'stdin-resume-undoes-unref',
  () => {
    onStdio('stdin', (stdin) => {
      around(stdin, 'resume', (proceed) => {
        stdin.ref?.();
        return proceed();
      });
    });
  },
  () => {
    logIfChildWaitsForInput(() => {
      process.stdin.unref();
      process.stdin.on('data', () => {});
    });
  },
);

// Once stdin has delivered data, pausing it no longer lets the process leave.
fault(
  'stdin-paused-after-data-holds-loop',
  () => {
    onStdio('stdin', (stdin) => {
      const keepReading = () => {
        const handle = stdin._handle;
        if (!handle || handle.reading || stdin.readableEnded) return;
        handle.reading = true;
        handle.readStart();
      };
      aroundEvent(stdin, 'pause', (emit) => {
        const heard = emit();
        if (stdin.bytesRead > 0) process.nextTick(keepReading);
        return heard;
      });
    });
  },
  () => {
    logIfChildWaitsForInput(() => {
      process.stdin.once('data', () => setImmediate(() => process.stdin.pause()));
    });
  },
);

// At the end of its input, stdin emits 'close' before 'end'.
fault(
  'stdin-close-before-end',
  () => {
    onStdio('stdin', (stdin) => {
      let closed = false;
      aroundEvent(stdin, 'close', (emit) => {
        if (closed) return false;
        closed = true;
        return emit();
      });
      aroundEvent(stdin, 'end', (emit) => {
        stdin.emit('close', false);
        return emit();
      });
    });
  },
  () => {
    const body = () => {
      for (const event of ['end', 'close']) process.stdin.on(event, () => log(event));
      process.stdin.resume();
    };
    startChild(body, PIPED_INPUT).stdin.end('text');
  },
);

// When the reader of stdout has gone, the write's callback gets EPIPE but no 'error' follows.
fault(
  'stdout-epipe-has-no-error-event',
  () => {
    onStdio('stdout', (stdout) => {
      aroundEvent(stdout, 'error', (emit, _self, error) => error?.code === 'EPIPE' || emit());
    });
  },
  () => {
    const child = startChild(() => {
      process.stdout.on('error', (error) => {
        process.exitCode = error.code === 'EPIPE' ? 1 : 2;
      });
      process.stdin.resume().on('end', () => process.stdout.write('text'));
    }, PIPED_OUTPUT);
    child.stdout.destroy().on('close', () => child.stdin.end());
    child.on('exit', (code) => log(code));
  },
);

// A write that does not fit in the pipe calls back at once, so exiting there cuts the output short.
fault(
  'stdout-calls-back-before-flush',
  () => {
    onStdio('stdout', (stdout) => {
      around(stdout, 'write', (proceed, _self, ...args) => {
        if (typeof args.at(-1) !== 'function') return proceed();
        const callback = args.pop();
        let called = false;
        const once = (error) => {
          if (called) return;
          called = true;
          callback(error);
        };
        const result = proceed(...args, once);
        if (stdout._handle?.writeQueueSize > 0) process.nextTick(once, null);
        return result;
      });
    });
  },
  () => {
    const child = startChild(() => {
      process.stdout.write(Buffer.alloc(2 ** 23), () => process.exit());
    }, PIPED_OUTPUT);
    let size = 0;
    const count = (chunk) => {
      size += chunk.length;
    };
    child.stdout.once('readable', () => setTimeout(() => child.stdout.on('data', count), 200));
    child.on('close', () => log(size === 2 ** 23 ? 'whole' : 'cut short'));
  },
);

// The callback of a write to stderr runs inside write() when the data went out at once.
fault(
  'stderr-write-calls-back-synchronously',
  () => {
    onStdio('stderr', (stderr) => {
      around(stderr, 'write', (proceed, _self, ...args) => {
        if (typeof args.at(-1) !== 'function') return proceed();
        const callback = args.pop();
        let called = false;
        const result = proceed(...args, (error) => called || callback(error));
        if (stderr.writable && stderr.writableLength === 0) {
          called = true;
          callback(null);
        }
        return result;
      });
    });
  },
  () => {
    const body = () => {
      process.stderr.write('text', () => log('written'));
      log('returned');
    };
    startChild(body, ['ignore', 'inherit', 'pipe']).stderr.resume();
  },
);
