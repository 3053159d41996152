const asyncHooks = require('node:async_hooks');
const childProcess = require('node:child_process');
const dns = require('node:dns');
const fs = require('node:fs');
const net = require('node:net');
const zlib = require('node:zlib');

const { fault, around, aroundCallback, aroundEvent, onResult, withoutContext, log } = tools;

const newStorage = () => new asyncHooks.AsyncLocalStorage();

// A timer that is refreshed runs in the async context of the refresh, not of its creation.
fault(
  'refresh-moves-context',
  () => {
    const originals = new WeakMap();
    onResult(globalThis, 'setTimeout', (timer, callback) => {
      originals.set(timer, callback);
      around(timer, 'refresh', (proceed) => {
        if (timer._onTimeout)
          timer._onTimeout = asyncHooks.AsyncResource.bind(originals.get(timer));
        return proceed();
      });
    });
  },
  () => {
    const storage = newStorage();
    const timer = storage.run('made', () => setTimeout(() => log(storage.getStore()), 1));
    storage.run('refreshed', () => timer.refresh());
  },
);

// AsyncLocalStorage.run does not restore the outer store when its callback throws.
fault(
  'throw-leaves-store',
  () => {
    around(asyncHooks.AsyncLocalStorage.prototype, 'run', (proceed, storage, store) => {
      try {
        return proceed();
      } catch (error) {
        storage.enterWith(store);
        throw error;
      }
    });
  },
  () => {
    const storage = newStorage();
    try {
      storage.run('inner', () => JSON.parse('{'));
    } catch {
      log(storage.getStore());
    }
  },
);

// The callback of a zlib call that fails loses the AsyncLocalStorage store.
fault(
  'zlib-error-loses-store',
  () => {
    for (const name of ['gunzip', 'inflate', 'inflateRaw', 'unzip', 'brotliDecompress']) {
      aroundCallback(
        zlib,
        name,
        (callback) =>
          (...args) =>
            (args[0] ? withoutContext(callback) : callback)(...args),
      );
    }
  },
  () => {
    const storage = newStorage();
    storage.run('store', () => zlib.gunzip('not gzip', () => log(storage.getStore())));
  },
);

// A child process's exit event loses the AsyncLocalStorage store of the spawn.
fault(
  'child-exit-loses-store',
  () => {
    aroundEvent(childProcess.ChildProcess.prototype, 'exit', (emit) => withoutContext(emit)());
  },
  () => {
    const storage = newStorage();
    storage.run('store', () =>
      childProcess.spawn('true').on('exit', () => log(storage.getStore())),
    );
  },
);

// An AsyncLocalStorage snapshot that is taken outside any store lets its caller's store through.
fault(
  'empty-snapshot-is-transparent',
  () => {
    const storages = new Set();
    for (const name of ['run', 'enterWith']) {
      around(asyncHooks.AsyncLocalStorage.prototype, name, (proceed, storage) => {
        storages.add(storage);
        return proceed();
      });
    }
    around(asyncHooks.AsyncLocalStorage, 'snapshot', (proceed) =>
      [...storages].some((storage) => storage.getStore() !== undefined)
        ? proceed()
        : (callback, ...args) => callback(...args),
    );
  },
  () => {
    const storage = newStorage();
    const empty = asyncHooks.AsyncLocalStorage.snapshot();
    storage.run('caller', () => empty(() => log(storage.getStore())));
  },
);

// The listener of fs.watch loses the AsyncLocalStorage store.
fault(
  'watch-loses-store',
  () => {
    onResult(fs, 'watch', (watcher) =>
      aroundEvent(watcher, 'change', (emit) => withoutContext(emit)()),
    );
  },
  () => {
    const storage = newStorage();
    const watcher = storage.run('store', () =>
      fs.watch('.', () => {
        log(storage.getStore());
        watcher.close();
      }),
    );
    fs.mkdirSync('new');
  },
);

// dns.lookup of an IP literal takes a short cut that loses the AsyncLocalStorage store.
fault(
  'literal-lookup-loses-store',
  () => {
    aroundCallback(dns, 'lookup', (callback, _dns, name) =>
      net.isIP(name) ? withoutContext(callback) : callback,
    );
  },
  () => {
    const storage = newStorage();
    storage.run('store', () => dns.lookup('127.0.0.1', () => log(storage.getStore())));
  },
);
