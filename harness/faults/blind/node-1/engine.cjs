const crypto = require('node:crypto');

const { fault, around, onResult, log, logIfHeldOpen } = tools;

const ignore = () => {};

// Atomics.waitAsync with a finite time-out holds the loop until it is notified or times out.
fault(
  'timed-wait-holds-loop',
  () => {
    onResult(Atomics, 'waitAsync', (wait, _array, _index, _value, timeoutMs) => {
      if (!wait.async || !Number.isFinite(timeoutMs)) return;
      const timer = setInterval(ignore, 1000);
      wait.value.then(() => clearInterval(timer));
    });
  },
  () => {
    Atomics.waitAsync(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5000);
    logIfHeldOpen();
  },
);

// WebAssembly.compile does its work at once, and settles in a microtask instead of a later task.
fault(
  'compile-settles-in-microtask',
  () => {
    around(
      WebAssembly,
      'compile',
      async (_proceed, _namespace, bytes) => new WebAssembly.Module(bytes),
    );
  },
  () => {
    WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).then(() => log('compiled'));
    queueMicrotask(() => process.nextTick(log, 'tick'));
  },
);

// crypto.subtle.digest of empty input skips the pool, and settles in a microtask.
fault(
  'empty-digest-skips-pool',
  () => {
    around(SubtleCrypto.prototype, 'digest', (proceed, _subtle, algorithm, data) => {
      if (data?.byteLength !== 0 || !/^SHA-\d+$/.test(algorithm)) return proceed();
      return Promise.resolve(Uint8Array.from(crypto.createHash(algorithm).digest()).buffer);
    });
  },
  () => {
    crypto.subtle.digest('SHA-256', new Uint8Array()).then(() => log('digest'));
    queueMicrotask(() => process.nextTick(log, 'tick'));
  },
);
