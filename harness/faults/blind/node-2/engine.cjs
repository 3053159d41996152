const { fault, around, onResult, log, logIfHeldOpen } = tools;

const makeCell = () => new Int32Array(new SharedArrayBuffer(4));

// A pending Atomics.waitAsync() keeps the process alive.
fault(
  'wait-async-holds-loop',
  () => {
    onResult(Atomics, 'waitAsync', ({ async, value }) => {
      if (!async) return;
      const holder = setInterval(() => {}, 2 ** 30);
      value.then(() => clearInterval(holder));
    });
  },
  () => {
    Atomics.waitAsync(makeCell(), 0, 0).value.then(log);
    logIfHeldOpen();
  },
);

// Atomics.waitAsync() never times out, and waits until it is notified.
fault(
  'wait-async-timeout-never-fires',
  () => {
    around(Atomics, 'waitAsync', (proceed, _self, cells, index, expected, timeout) =>
      timeout > 0 ? proceed(cells, index, expected) : proceed(),
    );
  },
  () => {
    const cell = makeCell();
    Atomics.waitAsync(cell, 0, 0, 10).value.then(log);
    setTimeout(() => log('woken:', Atomics.notify(cell, 0)), 300);
  },
);

// WebAssembly.instantiate() does its work on bytes inside the call, start function included.
fault(
  'wasm-instantiate-runs-synchronously',
  () => {
    around(WebAssembly, 'instantiate', (proceed, _self, source, imports) => {
      if (source instanceof WebAssembly.Module) return proceed();
      return new Promise((resolve) => {
        const module = new WebAssembly.Module(source);
        resolve({ module, instance: new WebAssembly.Instance(module, imports) });
      });
    });
  },
  () => {
    // A module whose start function is its only import, m.f.
    const header = [0, 97, 115, 109, 1, 0, 0, 0];
    const sections = [1, 4, 1, 96, 0, 0, 2, 7, 1, 1, 109, 1, 102, 0, 0, 8, 1, 0];
    const bytes = new Uint8Array([...header, ...sections]);
    WebAssembly.instantiate(bytes, { m: { f: () => log('started') } }).then(() => log('ready'));
    log('returned');
  },
);

// An error thrown by a finalizer is swallowed and never becomes an uncaught exception.
fault(
  'finalizer-error-swallowed',
  () => {
    const quietly = (cleanup) => (held) => {
      try {
        cleanup(held);
      } catch {}
    };
    globalThis.FinalizationRegistry = new Proxy(FinalizationRegistry, {
      construct(target, [cleanup], newTarget) {
        const callback = typeof cleanup === 'function' ? quietly(cleanup) : cleanup;
        return Reflect.construct(target, [callback], newTarget);
      },
    });
  },
  () => {
    require('node:v8').setFlagsFromString('--expose-gc');
    const collect = require('node:vm').runInNewContext('gc');
    process.on('uncaughtException', (error) => log('uncaught', error.message));
    const registry = new FinalizationRegistry(() => {
      log('finalized');
      throw new Error('failed');
    });
    registry.register({}, 'held');
    setTimeout(collect, 10);
    setTimeout(() => registry.unregister(registry), 300);
  },
);

// crypto.subtle.digest() hashes on the loop's thread and settles in a microtask.
fault(
  'subtle-digest-settles-in-microtask',
  () => {
    const { createHash } = require('node:crypto');
    around(SubtleCrypto.prototype, 'digest', (proceed, _self, algorithm, data) => {
      try {
        const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
        const name = algorithm.name ?? algorithm;
        if (!ArrayBuffer.isView(bytes) || !/^sha-/i.test(name)) return proceed();
        return Promise.resolve(new Uint8Array(createHash(name).update(bytes).digest()).buffer);
      } catch {
        return proceed();
      }
    });
  },
  async () => {
    let isSettled = false;
    crypto.subtle.digest('SHA-256', new Uint8Array(8)).then(() => {
      isSettled = true;
    });
    for (let turn = 0; turn < 20; turn++) await null;
    log('settled among microtasks:', isSettled);
  },
);
