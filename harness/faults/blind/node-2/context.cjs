const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');
const { fault, around, aroundCallback, aroundEvent, onResult, withoutContext, log } = tools;

// When the function given to run() throws, its store stays in place for the caller.
fault(
  'run-keeps-store-after-throw',
  () => {
    around(AsyncLocalStorage.prototype, 'run', (proceed, storage, store) => {
      try {
        return proceed();
      } catch (error) {
        storage.enterWith(store);
        throw error;
      }
    });
  },
  () => {
    const storage = new AsyncLocalStorage();
    try {
      storage.run('inner', () => {
        throw new Error('failed');
      });
    } catch {
      setImmediate(() => log(storage.getStore()));
    }
  },
);

// A resource made outside any store runs its functions in the store of whoever calls them.
fault(
  'resource-without-store-takes-callers',
  () => {
    const storages = new Set();
    around(AsyncLocalStorage.prototype, 'enterWith', (proceed, storage) => {
      storages.add(storage);
      return proceed();
    });
    around(AsyncResource.prototype, 'runInAsyncScope', (proceed, _scope, body, self, ...args) => {
      if (typeof body !== 'function') return proceed();
      const callers = [...storages].map((storage) => [storage, storage.getStore()]);
      return proceed(() => {
        for (const [storage, store] of callers) {
          if (store !== undefined && storage.getStore() === undefined) storage.enterWith(store);
        }
        return body.apply(self, args);
      });
    });
  },
  () => {
    const storage = new AsyncLocalStorage();
    const bound = AsyncResource.bind(() => log(storage.getStore()));
    storage.run('caller', bound);
  },
);

// Listeners for 'unhandledRejection' do not see the store of the code that rejected.
fault(
  'unhandled-rejection-loses-store',
  () => aroundEvent(process, 'unhandledRejection', (emit) => withoutContext(emit)()),
  () => {
    const storage = new AsyncLocalStorage();
    process.on('unhandledRejection', () => log(storage.getStore()));
    storage.run('request', () => Promise.reject(new Error('failed')));
  },
);

// The callbacks of zlib's one-shot functions run without the caller's store.
fault(
  'zlib-callback-loses-store',
  () => {
    const zlib = require('node:zlib');
    for (const name of Object.keys(zlib)) {
      if (`${name}Sync` in zlib) aroundCallback(zlib, name, withoutContext);
    }
  },
  () => {
    const storage = new AsyncLocalStorage();
    storage.run('request', () => require('node:zlib').gzip('text', () => log(storage.getStore())));
  },
);

// A pending timer that is refreshed moves to the store of the code that refreshed it.
fault(
  'refreshed-timer-takes-refreshers-store',
  () => {
    const sample = setTimeout(() => {});
    clearTimeout(sample);
    const callbacks = new WeakMap();
    onResult(Object.getPrototypeOf(sample), 'refresh', (timer) => {
      if (typeof timer._onTimeout !== 'function') return;
      if (!callbacks.has(timer)) callbacks.set(timer, timer._onTimeout);
      timer._onTimeout = AsyncLocalStorage.bind(callbacks.get(timer));
    });
  },
  () => {
    const storage = new AsyncLocalStorage();
    const timer = storage.run('owner', () => setTimeout(() => log(storage.getStore()), 1));
    storage.run('refresher', () => timer.refresh());
  },
);

// A response on a kept-alive connection arrives in the store of that connection's first request.
fault(
  'reused-connection-keeps-first-store',
  () => {
    const firsts = new WeakMap();
    aroundEvent(require('node:http').ClientRequest.prototype, 'response', (emit, request) => {
      if (!firsts.has(request.socket)) firsts.set(request.socket, AsyncLocalStorage.snapshot());
      return firsts.get(request.socket)(emit);
    });
  },
  () => {
    const http = require('node:http');
    const storage = new AsyncLocalStorage();
    const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
    const server = http.createServer((_request, response) => response.end());
    const get = (done) =>
      http.get({ host: '127.0.0.1', port: server.address().port, agent }, (response) => {
        log(storage.getStore());
        response.resume().on('end', () => setImmediate(done));
      });
    server.listen(0, '127.0.0.1', () => {
      storage.run('first', get, () => storage.run('second', get, () => server.close()));
    });
  },
);
