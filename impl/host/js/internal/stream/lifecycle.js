// What the two sides of a stream share: construction, failure and destruction.

const EventEmitter = require('events');

const { abortError } = require('internal/aborting');
const { invalidArgValue } = require('internal/errors');
const { inherit } = require('internal/inherit');
const { combineErrors, ioError } = require('internal/io_errors');
const { declareUnsupported } = require('internal/unsupported');

const kLife = Symbol('lifecycle');
const defaultMarks = { bytes: 65536, objects: 16 };
const { nextTick } = process;

function Stream(options) {
  EventEmitter.call(this, options);
}
inherit(Stream, EventEmitter);
declareUnsupported(Stream.prototype, 'Stream.prototype', 'pipe');

class Lifecycle {
  constructed = true;
  destroyed = false;
  errored = null;
  errorEmitted = false;
  closed = false;
  closeEmitted = false;
  #heldDestroy = null;

  constructor(stream, options) {
    this.stream = stream;
    this.autoDestroy = options.autoDestroy !== false;
    this.emitClose = options.emitClose !== false;
  }

  get broken() {
    return this.destroyed || this.errored !== null;
  }

  noteError(error) {
    if (error) this.errored ??= error;
  }

  // `_construct` starts on a tick, and its answer takes another.
  construct() {
    let answered = false;
    const settle = (error) => {
      if (answered) return this.fail(error ?? ioError('ERR_MULTIPLE_CALLBACK'));
      answered = true;
      this.constructed = true;
      if (this.destroyed) return this.#heldDestroy?.(error);
      if (error) return this.fail(error, true);
      this.stream._readableState?.onConstructed();
      this.stream._writableState?.onConstructed();
    };
    this.constructed = false;
    nextTick(() => {
      try {
        this.stream._construct((error) => nextTick(settle, error));
      } catch (error) {
        nextTick(settle, error);
      }
    });
  }

  destroy(error, callback) {
    if (this.destroyed) {
      if (typeof callback === 'function') callback();
      return;
    }
    this.stream._writableState?.beforeDestroy();
    this.noteError(error);
    this.destroyed = true;
    if (this.constructed) this.#tearDown(error, callback);
    else this.#heldDestroy = (early) => this.#tearDown(combineErrors(early, error), callback);
  }

  #tearDown(cause, callback) {
    let answered = false;
    const done = (error) => {
      if (answered) return;
      answered = true;
      this.noteError(error);
      this.closed = true;
      if (typeof callback === 'function') callback(error);
      nextTick(() => {
        if (error) this.#emitError(error);
        this.closeEmitted = true;
        if (this.emitClose) this.stream.emit('close');
      });
    };
    try {
      this.stream._destroy(cause || null, done);
    } catch (error) {
      done(error);
    }
  }

  #emitError(error) {
    if (this.errorEmitted) return;
    this.errorEmitted = true;
    this.stream.emit('error', error);
  }

  // Without autoDestroy the error is only reported: on a tick if `defer` is set.
  fail(error, defer = false) {
    if (this.destroyed) return;
    if (this.autoDestroy) return void this.stream.destroy(error);
    if (!error) return;
    this.noteError(error);
    if (defer) nextTick(() => this.#emitError(error));
    else this.#emitError(error);
  }

  // Lets a closed socket connect again.
  revive() {
    this.destroyed = this.errorEmitted = this.closed = this.closeEmitted = false;
    this.errored = null;
    this.stream._readableState?.revive();
    this.stream._writableState?.revive();
  }
}

// The settings that a ReadSide and a WriteSide have in common. `prefix` names the side in a duplex
// stream's options.
class Side {
  length = 0;
  enabled = true;

  constructor(stream, options, prefix) {
    this.stream = stream;
    this.life = stream[kLife];
    this.objectMode = Boolean(options.objectMode || (prefix && options[`${prefix}ObjectMode`]));
    const key =
      options.highWaterMark == null && prefix ? `${prefix}HighWaterMark` : 'highWaterMark';
    const mark = options[key] ?? defaultMarks[this.objectMode ? 'objects' : 'bytes'];
    if (!Number.isInteger(mark) || mark < 0) throw invalidArgValue(`options.${key}`, mark);
    this.highWaterMark = mark;
    this.defaultEncoding = options.defaultEncoding ?? 'utf8';
    if (!Buffer.isEncoding(this.defaultEncoding)) {
      throw ioError('ERR_UNKNOWN_ENCODING', this.defaultEncoding);
    }
  }

  get destroyed() {
    return this.life.destroyed;
  }

  get errored() {
    return this.life.errored;
  }

  get hasRoom() {
    return this.length < this.highWaterMark || this.length === 0;
  }

  sizeOf(chunk) {
    return this.objectMode ? 1 : chunk.length;
  }
}

// `addSides` gives the stream its _readableState, its _writableState or both. `hooks` lists the
// options that stand in for a subclass's methods.
function initStream(stream, options, hooks, addSides) {
  Object.defineProperty(stream, kLife, { value: new Lifecycle(stream, options), writable: true });
  addSides();
  for (const hook of [...hooks, 'destroy', 'construct']) {
    if (typeof options[hook] === 'function') stream[`_${hook}`] = options[hook];
  }
  Stream.call(stream, options);
  if (options.signal) require('internal/stream/finished').addAbortSignal(options.signal, stream);
  if (typeof stream._construct === 'function') stream[kLife].construct();
}

const lifecycleMembers = {
  destroy(error, callback) {
    this[kLife].destroy(error, callback);
    return this;
  },
  _destroy(error, callback) {
    callback(error);
  },
  get destroyed() {
    return this[kLife]?.destroyed ?? false;
  },
  set destroyed(value) {
    if (this[kLife]) this[kLife].destroyed = value;
  },
  get closed() {
    return this[kLife]?.closed ?? false;
  },
  get errored() {
    return this[kLife]?.errored ?? null;
  },
  [Symbol.for('nodejs.rejection')](error) {
    this.destroy(error);
  },
  async [Symbol.asyncDispose]() {
    const complete = this._readableState ? this.readableEnded : this.writableFinished;
    const reason = this.destroyed || complete ? null : abortError();
    this.destroy(reason);
    await new Promise((resolve, reject) => {
      require('internal/stream/finished').finished(this, (error) =>
        error && error !== reason ? reject(error) : resolve(null),
      );
    });
  },
};

module.exports = { Side, Stream, defaultMarks, initStream, kLife, lifecycleMembers };
