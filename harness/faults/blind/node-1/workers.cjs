const childProcess = require('node:child_process');
const threads = require('node:worker_threads');

const { fault, around, aroundEvent, log, logEvents, logIfHeldOpen, startChild, startWorker } =
  tools;

const ignore = () => {};

// Worker.ref is lost when it is called before the worker is online.
fault(
  'early-ref-is-lost',
  () => {
    const online = new WeakSet();
    aroundEvent(threads.Worker.prototype, 'online', (emit, worker) => {
      online.add(worker);
      return emit();
    });
    around(threads.Worker.prototype, 'ref', (proceed, worker) =>
      online.has(worker) ? proceed() : undefined,
    );
  },
  () => {
    const worker = logEvents(
      startWorker(() => setTimeout(() => {}, 200)),
      'exit',
    );
    worker.unref();
    worker.ref();
  },
);

// The promise of Worker.terminate settles before the worker's exit event.
fault(
  'terminate-settles-early',
  () => {
    around(threads.Worker.prototype, 'terminate', (proceed, worker) => {
      const isRunning = worker.threadId !== -1;
      const ending = proceed();
      return isRunning ? Promise.resolve(1) : ending;
    });
  },
  () => {
    const worker = logEvents(
      startWorker(() => setInterval(() => {}, 100)),
      'exit',
    );
    worker.on('online', () => worker.terminate().then(() => log('terminated')));
  },
);

// When a Worker throws, its exit event comes before its error event.
fault(
  'error-follows-exit',
  () => {
    aroundEvent(threads.Worker.prototype, 'error', (emit, worker) =>
      worker.once('exit', () => emit()),
    );
  },
  () =>
    logEvents(
      startWorker(() => JSON.parse('{')),
      'error',
      'exit',
    ),
);

// Posting on an unreferenced BroadcastChannel makes it hold the loop again.
fault(
  'broadcast-post-references',
  () => {
    around(threads.BroadcastChannel.prototype, 'postMessage', (proceed, channel) => {
      proceed();
      channel.ref();
    });
  },
  () => {
    new threads.BroadcastChannel('name').unref().postMessage(1);
    logIfHeldOpen();
  },
);

// The callback of a forked child's send runs before send returns.
fault(
  'send-calls-back-at-once',
  () => {
    around(childProcess.ChildProcess.prototype, 'spawn', (proceed, child) => {
      const status = proceed();
      if (!child.send) return status;
      around(child, 'send', (send, _child, message, callback) => {
        if (typeof callback !== 'function' || !child.connected) return send();
        const accepted = send(message);
        callback(null);
        return accepted;
      });
      return status;
    });
  },
  () => {
    startChild(() => process.once('message', () => {})).send(1, () => log('sent'));
    log('returned');
  },
);

// A forked child's channel still holds its loop after the last message listener is removed.
fault(
  'channel-outlives-listener',
  () => {
    process.on('removeListener', (event) => event === 'message' && process.channel?.ref());
  },
  () => {
    startChild(() => {
      process.once('message', () =>
        setTimeout(() => {
          log('held open');
          process.exit();
        }, 300).unref(),
      );
    }).send(1);
  },
);

// A Worker whose loop runs dry does not emit beforeExit.
fault(
  'no-before-exit-in-worker',
  () => {
    if (!threads.isMainThread) aroundEvent(process, 'beforeExit', ignore);
  },
  () => startWorker(() => process.once('beforeExit', () => log('beforeExit'))),
);
