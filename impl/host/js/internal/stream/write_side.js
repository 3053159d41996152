// The writing half of a stream: its backlog, and when callbacks, `drain` and `finish` come.

const { asBuffer } = require('internal/buffer/index');
const { invalidArgType } = require('internal/errors');
const { ioError } = require('internal/io_errors');
const { Queue } = require('internal/queue');
const { Side } = require('internal/stream/lifecycle');

const { nextTick } = process;

class WriteSide extends Side {
  backlog = new Queue();
  corked = 0;
  needDrain = false;
  ending = false; // end() has been called.
  ended = false; // And it has returned.
  finished = false;
  owed = 0; // Callbacks that must run before `finish`.
  #current = null; // The size and callback of the write that the sink has.
  #sync = true; // The sink is being called, so an answer now must wait for a tick.
  #flushing = false;
  #tickPending = false;
  #sharedTick = null;
  #finalCalled = false;
  #prefinished = false;
  #endCallbacks = [];
  #onWritten = (error) => this.#written(error);

  constructor(stream, options, prefix) {
    super(stream, options, prefix);
    this.decodeStrings = options.decodeStrings !== false;
  }

  onConstructed() {
    this.#flush();
    this.#tryFinish(false);
  }

  beforeDestroy() {
    if (this.backlog.size > 0 || this.#endCallbacks.length > 0) nextTick(() => this.#abandon());
  }

  revive() {
    this.#finalCalled = this.#prefinished = false;
    this.ending = this.ended = this.finished = !this.enabled;
  }

  #entry(chunk, given, callback) {
    if (chunk === null) throw ioError('ERR_STREAM_NULL_VALUES');
    if (this.objectMode) return { chunk, encoding: given, callback };
    const encoding = given || this.defaultEncoding;
    if (given && given !== 'buffer' && !Buffer.isEncoding(given)) {
      throw ioError('ERR_UNKNOWN_ENCODING', given);
    }
    if (ArrayBuffer.isView(chunk)) return { chunk: asBuffer(chunk), encoding: 'buffer', callback };
    if (typeof chunk !== 'string') {
      throw invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk);
    }
    if (!this.decodeStrings) return { chunk, encoding, callback };
    return { chunk: Buffer.from(chunk, encoding), encoding: 'buffer', callback };
  }

  // Returns whether there is room for more, or the error that refused the chunk.
  write(chunk, encoding, callback) {
    const entry = this.#entry(chunk, encoding, callback);
    if (this.ending || this.life.destroyed) {
      const error = ioError(
        this.ending ? 'ERR_STREAM_WRITE_AFTER_END' : 'ERR_STREAM_DESTROYED',
        'write',
      );
      nextTick(() => callback?.(error));
      this.life.fail(error, true);
      return error;
    }
    this.owed++;
    this.length += this.sizeOf(entry.chunk);
    if (this.#current || this.corked || this.life.errored || !this.life.constructed) {
      this.backlog.push(entry);
    } else {
      this.#sendOne(entry);
    }
    if (!this.hasRoom) this.needDrain = true;
    return this.hasRoom && !this.life.broken;
  }

  #sendOne({ chunk, encoding, callback }) {
    this.#current = { size: this.sizeOf(chunk), callback };
    this.#sync = true;
    if (this.life.destroyed) this.#written(ioError('ERR_STREAM_DESTROYED', 'write'));
    else this.stream._write(chunk, encoding, this.#onWritten);
    this.#sync = false;
  }

  #sendAll() {
    const entries = this.backlog.toArray();
    const callbacks = entries.map((entry) => entry.callback).filter(Boolean);
    const callAll = (error) => {
      for (const callback of callbacks) callback(error);
    };
    this.owed -= entries.length - 1;
    this.#current = { size: this.length, callback: callbacks.length > 0 ? callAll : undefined };
    this.#sync = true;
    this.stream._writev(entries, this.#onWritten);
    this.#sync = false;
    for (let sent = entries.length; sent > 0; sent--) this.backlog.shift();
  }

  #flush() {
    if (this.backlog.size === 0 || this.#current || this.#flushing || this.corked) return;
    if (this.life.destroyed || !this.life.constructed) return;
    this.#flushing = true;
    if (this.backlog.size > 1 && this.stream._writev) {
      this.#sendAll();
    } else {
      // An entry stays listed while the sink has it, which holds back `finish`.
      do {
        this.#sendOne(this.backlog.first);
        this.backlog.shift();
      } while (this.backlog.size > 0 && !this.#current);
    }
    this.#flushing = false;
  }

  uncork(all = false) {
    if (this.corked === 0) return;
    this.corked = all ? 0 : this.corked - 1;
    this.#flush();
  }

  #written(error) {
    if (!this.#current) return this.life.fail(ioError('ERR_MULTIPLE_CALLBACK'));
    const sync = this.#sync;
    const { size, callback } = this.#current;
    this.#current = null;
    this.length -= size;
    if (!error) {
      this.#flush();
      return sync ? this.#acknowledgeLater(callback) : this.#acknowledge(callback, 1);
    }
    this.life.noteError(error);
    const report = () => {
      this.owed--;
      callback?.(error);
      this.#abandon();
      this.life.fail(error);
    };
    if (sync) nextTick(report);
    else report();
  }

  // Consecutive writes with one callback share a tick, and most writes without one need none.
  #acknowledgeLater(callback) {
    if (callback && this.#sharedTick?.callback === callback) {
      this.#sharedTick.count++;
    } else if (callback) {
      const shared = { callback, count: 1 };
      this.#sharedTick = shared;
      this.#tickPending = true;
      nextTick(() => {
        this.#sharedTick = null;
        this.#acknowledge(callback, shared.count);
      });
    } else if (!this.#tickPending && (this.objectMode || (this.needDrain && this.length === 0))) {
      this.#tickPending = true;
      nextTick(() => this.#acknowledge(undefined, 1));
    } else {
      this.owed--;
      this.#tryFinish(true);
    }
  }

  #acknowledge(callback, count) {
    this.#tickPending = false;
    if (this.needDrain && this.length === 0 && !this.ending && !this.life.destroyed) {
      this.needDrain = false;
      this.stream.emit('drain');
    }
    for (let done = 0; done < count; done++) {
      this.owed--;
      callback?.(null);
    }
    if (this.life.destroyed) this.#abandon();
    this.#tryFinish(true);
  }

  // Fails all that waits, once the sink has answered.
  #abandon() {
    if (this.#current) return;
    for (const { chunk, callback } of this.backlog.takeAll()) {
      this.length -= this.sizeOf(chunk);
      callback?.(this.life.errored ?? ioError('ERR_STREAM_DESTROYED', 'write'));
    }
    if (this.#endCallbacks.length === 0) return;
    this.#answerEnd(this.life.errored ?? ioError('ERR_STREAM_DESTROYED', 'end'));
  }

  #answerEnd(error) {
    for (const callback of this.#endCallbacks.splice(0)) callback(error);
  }

  end(chunk, encoding, callback) {
    const outcome = chunk == null ? true : this.write(chunk, encoding);
    this.uncork(true);
    const error = outcome instanceof Error ? outcome : this.#beginEnding();
    if (!callback) return;
    if (error || this.life.errored) nextTick(callback, error ?? this.life.errored);
    else if (this.finished) nextTick(callback, null);
    else this.#endCallbacks.push(callback);
  }

  #beginEnding() {
    if (!this.ending && !this.life.errored) {
      this.ending = true;
      this.#tryFinish(true);
      this.ended = true;
      return null;
    }
    if (this.finished) return ioError('ERR_STREAM_ALREADY_FINISHED', 'end');
    return this.life.destroyed ? ioError('ERR_STREAM_DESTROYED', 'end') : null;
  }

  get #mayFinish() {
    if (!this.ending || this.finished || this.life.broken || !this.life.constructed) return false;
    return this.length === 0 && !this.#current && this.backlog.size === 0;
  }

  #tryFinish(defer) {
    if (!this.#mayFinish) return;
    if (!this.#finalCalled) this.#callFinal();
    if (this.owed > 0) return;
    this.owed++;
    const finishIfStillDue = () => (this.#mayFinish ? this.#finish() : this.owed--);
    if (defer) nextTick(finishIfStillDue);
    else finishIfStillDue();
  }

  #callFinal() {
    this.#finalCalled = true;
    if (typeof this.stream._final !== 'function') return this.#prefinish();
    this.owed++;
    this.#sync = true;
    try {
      this.stream._final((error) => this.#afterFinal(error));
    } catch (error) {
      this.#afterFinal(error);
    }
    this.#sync = false;
  }

  #afterFinal(error) {
    if (this.#prefinished) return this.life.fail(error ?? ioError('ERR_MULTIPLE_CALLBACK'));
    this.owed--;
    if (error) {
      this.#answerEnd(error);
      this.life.fail(error, this.#sync);
    } else if (this.#mayFinish) {
      this.#prefinish();
      this.owed++;
      nextTick(() => this.#finish());
    }
  }

  #prefinish() {
    this.#prefinished = true;
    this.stream.emit('prefinish');
  }

  #finish() {
    this.owed--;
    this.finished = true;
    this.#answerEnd(null);
    this.stream.emit('finish');
    const readSide = this.stream._readableState;
    if (this.life.autoDestroy && (!readSide || readSide.endEmitted || !readSide.enabled)) {
      this.stream.destroy();
    }
  }
}

module.exports = { WriteSide };
