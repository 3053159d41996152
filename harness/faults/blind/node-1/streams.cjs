const readline = require('node:readline');
const stream = require('node:stream');

const { fault, around, aroundCallback, aroundEvent, onResult, log, logEvents } = tools;

const ignore = () => {};

// pipeline calls back at the source's error, before it has destroyed the other streams.
fault(
  'pipeline-fails-early',
  () => {
    aroundCallback(stream, 'pipeline', (callback, _stream, source) => {
      let isDone = false;
      const finish = (...args) => {
        if (isDone) return;
        isDone = true;
        callback(...args);
      };
      source?.once?.('error', finish);
      return finish;
    });
  },
  () => {
    const [source, sink] = [new stream.PassThrough(), new stream.PassThrough()];
    stream.pipeline(source, sink, () => log(sink.destroyed));
    source.destroy(new Error('broken'));
  },
);

// stream.finished on a stream that has closed calls back before it returns.
fault(
  'finished-calls-back-at-once',
  () => {
    aroundCallback(stream, 'finished', (callback, _stream, watched) => {
      if (
        watched.closed !== true ||
        !(watched.errored || watched.readableEnded || watched.writableFinished)
      )
        return callback;
      callback(watched.errored ?? undefined);
      return ignore;
    });
  },
  () => {
    const source = stream.Readable.from([]).resume();
    source.on('close', () => {
      stream.finished(source, () => log('finished'));
      log('returned');
    });
  },
);

// Destroying a Writable never calls back the writes that it had buffered.
fault(
  'destroy-forgets-buffered-writes',
  () => {
    around(stream.Writable.prototype, 'destroy', (proceed, writable) => {
      for (const buffered of writable.writableBuffer ?? []) buffered.callback = ignore;
      return proceed();
    });
  },
  () => {
    const sink = new stream.Writable({ write: ignore });
    sink.cork();
    sink.write('text', (error) => log(error.code));
    sink.destroy();
  },
);

// Leaving a for await loop over a Readable early does not destroy the stream.
fault(
  'break-keeps-stream',
  () => {
    around(stream.Readable.prototype, Symbol.asyncIterator, (_proceed, readable) =>
      readable.iterator({ destroyOnReturn: false }),
    );
  },
  async () => {
    const source = stream.Readable.from([1, 2, 3]);
    for await (const _chunk of source) break;
    log(source.destroyed);
  },
);

// A full Writable still emits drain after end has been called.
fault(
  'drain-after-end',
  () => {
    around(stream.Writable.prototype, 'end', (proceed, writable) => {
      if (writable.writableNeedDrain) writable.once('prefinish', () => writable.emit('drain'));
      return proceed();
    });
  },
  () => {
    const sink = new stream.Writable({
      highWaterMark: 1,
      write: (_chunk, _encoding, done) => setImmediate(done),
    });
    logEvents(sink, 'drain', 'finish').write('text');
    sink.end();
  },
);

// Cancelling a web ReadableStream through its reader does not wait for the source's cancel.
fault(
  'reader-cancel-does-not-wait',
  () => {
    around(ReadableStreamDefaultReader.prototype, 'cancel', (proceed) =>
      Promise.race([proceed(), new Promise(setImmediate)]),
    );
  },
  () => {
    const cancel = () =>
      new Promise((resolve) => setImmediate(() => setImmediate(resolve))).then(() => log('source'));
    new ReadableStream({ cancel })
      .getReader()
      .cancel()
      .then(() => log('cancelled'));
  },
);

// Cancelling one branch of a web stream's tee settles while the other branch is still open.
fault(
  'tee-branch-cancels-alone',
  () => {
    onResult(ReadableStream.prototype, 'tee', (branches) => {
      for (const branch of branches)
        around(branch, 'cancel', async (proceed) => {
          proceed().catch(ignore);
        });
    });
  },
  () =>
    new ReadableStream()
      .tee()[0]
      .cancel()
      .then(() => log('cancelled')),
);

// readline emits a last line that has no line end after close, not before it.
fault(
  'last-line-follows-close',
  () => {
    aroundEvent(readline.Interface.prototype, 'line', (emit, lines) =>
      lines.input.readableEnded ? lines.once('close', () => emit()) : emit(),
    );
  },
  () =>
    logEvents(
      readline.createInterface({ input: stream.Readable.from(['one\ntwo']) }),
      'line',
      'close',
    ),
);
