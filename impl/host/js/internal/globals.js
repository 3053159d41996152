const { defineFromModule, defineHidden, defineLazy } = require('internal/properties');
const { isSet } = require('internal/process/settings');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const fromModule = (...args) => defineFromModule(globalThis, ...args);

Object.defineProperty(globalThis, Symbol.toStringTag, { value: 'global', configurable: true });
globalThis.global = globalThis;
defineHidden(globalThis, 'process', process);
defineLazy(globalThis, 'console', () => require('console'), false);

fromModule(
  'timers',
  ['clearImmediate', 'setImmediate', 'clearInterval', 'clearTimeout', 'setInterval', 'setTimeout'],
  true,
);
fromModule('internal/tasks', ['queueMicrotask'], true);
fromModule('internal/web/clone', ['structuredClone'], true);
fromModule('perf_hooks', ['performance'], true);
fromModule('buffer', ['Buffer'], false);
fromModule('internal/web/abort', ['AbortController', 'AbortSignal'], false);
fromModule('internal/web/dom_exception', ['DOMException'], false);
fromModule('internal/web/encoding', ['TextDecoder', 'TextEncoder'], false);
fromModule('internal/web/encoding', ['atob', 'btoa'], true);
fromModule('internal/web/event', ['CustomEvent', 'Event', 'MessageEvent'], false);
fromModule('internal/web/event_target', ['EventTarget'], false);
fromModule('internal/web/ports', ['MessageChannel', 'MessagePort'], false);

if (isSet('--expose-gc')) globalThis.gc = binding('values').gc;

declareUnsupported(
  globalThis,
  '',
  `AsyncDisposableStack Blob BroadcastChannel ByteLengthQueuingStrategy CloseEvent CompressionStream
   CountQueuingStrategy Crypto CryptoKey DecompressionStream DisposableStack File FormData Headers
   Navigator Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
   PerformanceObserverEntryList PerformanceResourceTiming ReadableByteStreamController
   ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableStreamDefaultController
   ReadableStreamDefaultReader Request Response SubtleCrypto SuppressedError TextDecoderStream
   TextEncoderStream TransformStream TransformStreamDefaultController URL URLPattern URLSearchParams
   WebSocket WritableStream WritableStreamDefaultController WritableStreamDefaultWriter fetch`,
);
declareUnsupportedValues(globalThis, '', 'Intl WebAssembly crypto navigator');
