const { mixIn } = require('internal/inherit');
const { customPromisify } = require('internal/properties');
const { validateFunction, validateInteger } = require('internal/validators');
const { Duplex, Readable, Writable } = require('internal/stream/classes');
const { addAbortSignal, finished } = require('internal/stream/finished');
const { Stream, defaultMarks } = require('internal/stream/lifecycle');
const { PassThrough, Transform } = require('internal/stream/transform');
const { declareUnsupported } = require('internal/unsupported');

function pipeline(...stages) {
  validateFunction(stages.at(-1), 'streams[stream.length - 1]');
  const callback = stages.pop();
  return require('internal/stream/pipeline').runPipeline(stages, callback);
}

for (const call of [pipeline, finished]) {
  Object.defineProperty(call, customPromisify, {
    get: () => require('stream/promises')[call.name],
  });
}

// The module is the base class, so every stream class inherits these names, as in Node.
mixIn(Stream, {
  Stream,
  Readable,
  Writable,
  Duplex,
  Transform,
  PassThrough,
  addAbortSignal,
  finished,
  pipeline,
  isReadable: (stream) => stream?.readable ?? null,
  isWritable: (stream) => stream?.writable ?? null,
  isErrored: (stream) => Boolean(stream?.errored),
  getDefaultHighWaterMark: (objectMode) => defaultMarks[objectMode ? 'objects' : 'bytes'],
  setDefaultHighWaterMark(objectMode, value) {
    validateInteger(value, 'value', 0);
    defaultMarks[objectMode ? 'objects' : 'bytes'] = value;
  },
  get promises() {
    return require('stream/promises');
  },
});
declareUnsupported(Stream, 'stream', 'compose destroy duplexPair isDestroyed isDisturbed');

module.exports = Stream;
