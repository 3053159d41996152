// Readable, Writable and Duplex: the public faces of a ReadSide and a WriteSide.

const { inherit } = require('internal/inherit');
const { ioError } = require('internal/io_errors');
const { Stream, initStream, kLife, lifecycleMembers } = require('internal/stream/lifecycle');
const { pipeMembers } = require('internal/stream/pipe');
const { ReadSide } = require('internal/stream/read_side');
const { WriteSide } = require('internal/stream/write_side');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const emitter = Stream.prototype;
const writeHooks = ['write', 'writev', 'final'];

// Getters that show a side's fields under their public names.
function views(sideName, fields) {
  const members = {};
  for (const [name, field] of Object.entries(fields)) {
    Object.defineProperty(members, name, {
      configurable: true,
      get() {
        return this[sideName]?.[field];
      },
    });
  }
  return members;
}

// The (chunk, encoding, callback) of write() and end(), where any of them may be left out.
function writeArguments(chunk, encoding, callback) {
  if (typeof encoding === 'function') return [chunk, null, encoding];
  return [chunk, encoding, typeof callback === 'function' ? callback : undefined];
}

function endArguments(chunk, encoding, callback) {
  if (typeof chunk === 'function') return [null, null, chunk];
  return writeArguments(chunk, encoding, callback);
}

const readableMembers = {
  push(chunk, encoding) {
    return this._readableState.push(chunk, encoding);
  },
  unshift(chunk, encoding) {
    return this._readableState.unshift(chunk, encoding);
  },
  read(size) {
    return this._readableState.read(Number.isInteger(size) ? size : Number.parseInt(size, 10));
  },
  _read() {
    throw ioError('ERR_METHOD_NOT_IMPLEMENTED', '_read()');
  },
  setEncoding(encoding) {
    this._readableState.setEncoding(encoding);
    return this;
  },
  pause() {
    this._readableState.pause();
    return this;
  },
  resume() {
    this._readableState.resume();
    return this;
  },
  isPaused() {
    return this._readableState.paused === true || this._readableState.flowing === false;
  },
  on(event, listener) {
    emitter.on.call(this, event, listener);
    if (event === 'data') this._readableState.onDataListener();
    else if (event === 'readable') this._readableState.onReadableListener();
    return this;
  },
  removeListener(event, listener) {
    emitter.removeListener.call(this, event, listener);
    if (event === 'readable') this._readableState.onReadableListenerGone();
    if (event === 'data' && this.listenerCount('data') === 0) {
      this._readableState.hasDataListener = false;
    }
    return this;
  },
  removeAllListeners(...events) {
    emitter.removeAllListeners.apply(this, events);
    if ((events[0] ?? 'readable') === 'readable') this._readableState.onReadableListenerGone();
    return this;
  },
  iterator(options) {
    return require('internal/stream/iteration').chunksOf(this, options);
  },
  [Symbol.asyncIterator]() {
    return require('internal/stream/iteration').chunksOf(this);
  },
  async toArray() {
    const chunks = [];
    for await (const chunk of this) chunks.push(chunk);
    return chunks;
  },
  get readable() {
    const side = this._readableState;
    if (!side?.enabled) return false;
    return !side.endEmitted && !side.life.destroyed && !side.life.errorEmitted;
  },
  set readable(value) {
    if (this._readableState) this._readableState.enabled = Boolean(value);
  },
  get readableAborted() {
    const side = this._readableState;
    return side.enabled && side.life.broken && !side.endEmitted;
  },
  get readableFlowing() {
    return this._readableState.flowing;
  },
  set readableFlowing(value) {
    this._readableState.flowing = value;
  },
};
readableMembers.addListener = readableMembers.on;
readableMembers.off = readableMembers.removeListener;

const readableViews = views('_readableState', {
  readableDidRead: 'dataEmitted',
  readableEncoding: 'encoding',
  readableEnded: 'endEmitted',
  readableHighWaterMark: 'highWaterMark',
  readableLength: 'length',
  readableObjectMode: 'objectMode',
});

const writableMembers = {
  write(chunk, encoding, callback) {
    return this._writableState.write(...writeArguments(chunk, encoding, callback)) === true;
  },
  _write(chunk, encoding, callback) {
    if (!this._writev) throw ioError('ERR_METHOD_NOT_IMPLEMENTED', '_write()');
    this._writev([{ chunk, encoding }], callback);
  },
  _writev: null,
  end(chunk, encoding, callback) {
    this._writableState.end(...endArguments(chunk, encoding, callback));
    return this;
  },
  cork() {
    this._writableState.corked++;
  },
  uncork() {
    this._writableState.uncork();
  },
  setDefaultEncoding(encoding) {
    if (!Buffer.isEncoding(encoding)) throw ioError('ERR_UNKNOWN_ENCODING', encoding);
    this._writableState.defaultEncoding = encoding.toLowerCase();
    return this;
  },
  get writable() {
    const side = this._writableState;
    return Boolean(side?.enabled) && !side.ending && !side.life.broken;
  },
  set writable(value) {
    if (this._writableState) this._writableState.enabled = Boolean(value);
  },
  get writableAborted() {
    const side = this._writableState;
    return side.enabled && side.life.broken && !side.finished;
  },
  get writableNeedDrain() {
    const side = this._writableState;
    return side.needDrain && !side.ending && !side.life.destroyed;
  },
};

const writableViews = views('_writableState', {
  writableCorked: 'corked',
  writableEnded: 'ending',
  writableFinished: 'finished',
  writableHighWaterMark: 'highWaterMark',
  writableLength: 'length',
  writableObjectMode: 'objectMode',
});

function Readable(given) {
  if (!(this instanceof Readable)) return new Readable(given);
  const options = given ?? {};
  initStream(this, options, ['read'], () => {
    this._readableState = new ReadSide(this, options);
  });
}
inherit(Readable, Stream, lifecycleMembers, readableMembers, readableViews, pipeMembers);
Readable.from = (iterable, options) =>
  require('internal/stream/iteration').readableFrom(iterable, options);
declareUnsupported(Readable, 'Readable', 'ReadableState fromWeb toWeb wrap');
declareUnsupported(
  Readable.prototype,
  'readable',
  'compose drop every filter find flatMap forEach map reduce some take wrap',
);

function Writable(given) {
  if (!(this instanceof Writable)) return new Writable(given);
  const options = given ?? {};
  initStream(this, options, writeHooks, () => {
    this._writableState = new WriteSide(this, options);
  });
}
inherit(Writable, Stream, lifecycleMembers, writableMembers, writableViews, {
  pipe() {
    this[kLife].fail(ioError('ERR_STREAM_CANNOT_PIPE'));
  },
});
declareUnsupported(Writable, 'Writable', 'WritableState fromWeb toWeb');

// A Duplex descends from Readable, yet counts as a Writable too.
Object.defineProperty(Writable, Symbol.hasInstance, {
  value(object) {
    if (Function.prototype[Symbol.hasInstance].call(this, object)) return true;
    return this === Writable && object?._writableState instanceof WriteSide;
  },
});

function Duplex(given) {
  if (!(this instanceof Duplex)) return new Duplex(given);
  const options = given ?? {};
  this.allowHalfOpen = options.allowHalfOpen !== false;
  initStream(this, options, ['read', ...writeHooks], () => {
    this._readableState = new ReadSide(this, options, 'readable');
    this._writableState = new WriteSide(this, options, 'writable');
    this.readable = options.readable !== false;
    this.writable = options.writable !== false;
    this[kLife].revive();
  });
}
inherit(Duplex, Readable, writableMembers, writableViews);
declareUnsupported(Duplex, 'Duplex', 'from');
declareUnsupportedValues(Readable.prototype, 'readable', 'readableBuffer');
for (const { prototype } of [Writable, Duplex])
  declareUnsupportedValues(prototype, 'writable', 'writableBuffer');

module.exports = { Duplex, Readable, Writable, endArguments, writeArguments };
