const stream = require('node:stream');
const { fault, around, aroundEvent, log, logEvents } = tools;

// A failed pipeline calls back at the first error, before its other streams are torn down.
fault(
  'pipeline-calls-back-before-teardown',
  () => {
    const { errorMonitor } = require('node:events');
    around(stream, 'pipeline', (proceed, _self, ...args) => {
      if (typeof args.at(-1) !== 'function') return proceed();
      const callback = args.pop();
      let called = false;
      const once = (...results) => {
        if (called) return;
        called = true;
        callback(...results);
      };
      for (const stage of args.flat()) stage?.once?.(errorMonitor, once);
      return proceed(...args, once);
    });
  },
  () => {
    const source = new stream.PassThrough();
    const sink = new stream.PassThrough();
    stream.pipeline(source, sink, () => log('sink destroyed:', sink.destroyed));
    source.destroy(new Error('failed'));
  },
);

// finished() never reports on a stream that had already closed.
fault(
  'finished-misses-closed-stream',
  () => {
    const isOver = (subject) => subject?.closed === true;
    around(stream, 'finished', (proceed, _self, subject, ...rest) =>
      isOver(subject) ? proceed(subject, ...rest.slice(0, -1), () => {}) : proceed(),
    );
    around(stream.promises, 'finished', (proceed, _self, subject) =>
      isOver(subject) ? new Promise(() => {}) : proceed(),
    );
  },
  () => {
    const subject = new stream.PassThrough().destroy();
    setImmediate(() => stream.finished(subject, (error) => log(error.code)));
  },
);

// Leaving a for-await loop early does not destroy the stream that it reads.
fault(
  'break-leaves-readable-open',
  () => {
    around(stream.Readable.prototype, Symbol.asyncIterator, (proceed, source) => {
      const isStream = source instanceof stream.Readable;
      return isStream ? source.iterator({ destroyOnReturn: false }) : proceed();
    });
  },
  async () => {
    const source = logEvents(new stream.PassThrough(), 'close');
    source.write('text');
    for await (const _chunk of source) break;
    log('destroyed:', source.destroyed);
  },
);

// Cancelling one branch of a tee() settles at once, without waiting for the other branch.
fault(
  'tee-branch-cancel-settles-alone',
  () => {
    const branches = new WeakSet();
    around(ReadableStream.prototype, 'tee', (proceed) => {
      const pair = proceed();
      for (const branch of pair) branches.add(branch);
      return pair;
    });
    around(ReadableStream.prototype, 'getReader', (proceed, source) => {
      const reader = proceed();
      if (branches.has(source)) branches.add(reader);
      return reader;
    });
    for (const { prototype } of [ReadableStream, ReadableStreamDefaultReader]) {
      around(prototype, 'cancel', (proceed, self) => {
        if (!branches.has(self) || self.locked) return proceed();
        proceed().catch(() => {});
        return Promise.resolve();
      });
    }
  },
  () => {
    const [left, right] = new ReadableStream({ cancel: () => log('source cancelled') }).tee();
    left.cancel().then(() => log('left settled'));
    setImmediate(() => right.cancel());
  },
);

// An aborted pipeTo() rejects at once, before the write in flight and the sink's abort() are done.
fault(
  'aborted-pipe-rejects-before-shutdown',
  () => {
    around(ReadableStream.prototype, 'pipeTo', (proceed, _source, _sink, options) => {
      const piping = proceed();
      const signal = options?.signal;
      if (!(signal instanceof AbortSignal)) return piping;
      return new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason), { once: true });
        piping.then(resolve, reject);
      });
    });
  },
  () => {
    const controller = new AbortController();
    const sink = new WritableStream({
      abort: () => new Promise((resolve) => setTimeout(resolve, 10)).then(() => log('sink done')),
    });
    new ReadableStream().pipeTo(sink, { signal: controller.signal }).catch(() => log('rejected'));
    setImmediate(() => controller.abort());
  },
);

// A last line with no line break comes after readline's 'close'.
fault(
  'readline-last-line-after-close',
  () => {
    const prototype = Object.getPrototypeOf(require('node:readline').Interface.prototype);
    aroundEvent(prototype, 'line', (emit, lines) => {
      if (!lines.input?.readableEnded || lines.closed) return emit();
      process.nextTick(emit);
    });
  },
  () => {
    const input = new stream.PassThrough();
    logEvents(require('node:readline').createInterface({ input }), 'line', 'close');
    input.end('first\nlast');
  },
);
