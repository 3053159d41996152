const { fault, around, aroundEvent } = tools;
const { log, logEvents, logIfHeldOpen, startChild, startWorker } = tools;

// The promise from terminate() never settles if the worker has already stopped.
fault(
  'terminate-after-exit-never-settles',
  () => {
    around(require('node:worker_threads').Worker.prototype, 'terminate', (proceed, worker) =>
      worker.threadId === -1 ? new Promise(() => {}) : proceed(),
    );
  },
  () => {
    const worker = startWorker(() => {});
    worker.on('exit', () => setImmediate(() => worker.terminate().then(() => log('settled'))));
  },
);

// A worker that throws reports 'exit' first and 'error' afterwards.
fault(
  'worker-error-after-exit',
  () => {
    const { prototype } = require('node:worker_threads').Worker;
    const held = new WeakMap();
    aroundEvent(prototype, 'error', (emit, worker) => {
      if (worker.threadId === -1) return emit();
      held.set(worker, emit);
    });
    aroundEvent(prototype, 'exit', (emit, worker) => {
      const heard = emit();
      held.get(worker)?.();
      return heard;
    });
  },
  () => {
    const worker = startWorker(() => {
      throw new Error('failed');
    });
    logEvents(worker, 'error', 'exit');
  },
);

// A worker stays alive after the last 'message' listener of its parentPort is gone.
fault(
  'parent-port-held-without-listeners',
  () => {
    const { parentPort } = require('node:worker_threads');
    if (!parentPort) return;
    const onRemoval = Object.getOwnPropertySymbols(parentPort).find(
      (symbol) => symbol.description === 'kRemoveListener',
    );
    around(parentPort, onRemoval, (proceed, port, _remaining, type) => {
      const wasHeld = port.hasRef();
      const result = proceed();
      if (type === 'message' && wasHeld) port.ref();
      return result;
    });
  },
  () => {
    const worker = startWorker(() => {
      require('node:worker_threads').parentPort.once('message', (text) => log(text));
    });
    logEvents(worker, 'exit').postMessage('only job');
    logIfHeldOpen();
  },
);

// A broadcast is lost if its sender closes right after posting it.
fault(
  'broadcast-lost-when-sender-closes',
  () => {
    const { prototype } = BroadcastChannel;
    const unsent = new WeakMap();
    const closed = new WeakSet();
    around(prototype, 'postMessage', (proceed, channel, ...args) => {
      if (closed.has(channel) || args.length === 0) return proceed();
      const copy = structuredClone(args[0]);
      if (!unsent.has(channel)) unsent.set(channel, []);
      unsent.get(channel).push(copy);
      process.nextTick(() => {
        for (const message of unsent.get(channel).splice(0)) proceed(message);
      });
    });
    around(prototype, 'close', (proceed, channel) => {
      closed.add(channel);
      unsent.get(channel)?.splice(0);
      return proceed();
    });
  },
  () => {
    const receiver = new BroadcastChannel('news');
    receiver.onmessage = ({ data }) => log(data);
    const sender = new BroadcastChannel('news');
    sender.postMessage('last words');
    sender.close();
    setTimeout(() => receiver.close(), 200);
  },
);

// unref() on a forked child also lets go of its open channel, so the parent leaves too soon.
fault(
  'child-unref-lets-go-of-channel',
  () => {
    around(require('node:child_process').ChildProcess.prototype, 'unref', (proceed, child) => {
      child.channel?.unref();
      return proceed();
    });
  },
  () => {
    const body = () => process.send('reply', () => {});
    logEvents(startChild(body, ['ignore', 'ignore', 'ignore', 'ipc']), 'message').unref();
  },
);

// Messages from a forked child are dropped, not kept, until the parent has a listener.
fault(
  'early-child-messages-dropped',
  () => {
    const { prototype } = require('node:child_process').ChildProcess;
    around(prototype, 'spawn', (proceed, child) => {
      const result = proceed();
      if (child.channel) child.on('message', () => {});
      return result;
    });
  },
  () => {
    const child = startChild(() => {
      process.once('message', () => {});
      process.send('ready', () => log('sent'));
    }, ['ignore', 'pipe', 'inherit', 'ipc']);
    const listenLate = () => logEvents(child, 'message').send('stop');
    child.stdout.once('data', () => setTimeout(listenLate, 100));
    logEvents(child, 'exit');
  },
);
