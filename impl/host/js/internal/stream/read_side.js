// The reading half of a stream: its buffer, and when `readable`, `data` and `end` come.

const { asBuffer } = require('internal/buffer/index');
const { invalidArgType, outOfRange } = require('internal/errors');
const { ioError } = require('internal/io_errors');
const { ChunkQueue } = require('internal/stream/chunk_queue');
const { Side } = require('internal/stream/lifecycle');

const { nextTick } = process;
const largestRead = 2 ** 30;

class ReadSide extends Side {
  queue = new ChunkQueue();
  pipes = [];
  blockedPipes = null; // Those that have been full since the last chunk.
  decoder = null;
  encoding = null;
  flowing = null;
  paused = null; // What the user last asked for; `flowing` also yields to `readable` listeners.
  ended = false;
  endEmitted = false;
  dataEmitted = false;
  reading = false; // _read() has been called and has not pushed yet.
  sync = true; // A push now would come from inside _read(), so its events must wait.
  needReadable = false;
  hasDataListener = false;
  hasReadableListener = false;
  resumeScheduled = false;
  refillScheduled = false;
  #announced = false;

  constructor(stream, options, prefix) {
    super(stream, options, prefix);
    if (options.encoding) this.setEncoding(options.encoding);
  }

  onConstructed() {
    if (this.needReadable) this.#scheduleRefill();
  }

  revive() {
    this.reading = false;
    this.ended = this.endEmitted = !this.enabled;
  }

  setEncoding(encoding) {
    this.decoder = new (require('string_decoder').StringDecoder)(encoding);
    this.encoding = this.decoder.encoding;
    const parts = this.queue.takeAll().map((chunk) => this.decoder.write(chunk));
    const text = parts.join('');
    if (text) this.queue.push(text);
    this.length = text.length;
  }

  get #wantsMore() {
    return !this.ended && this.hasRoom;
  }

  // Returns null, having failed the stream, for a chunk that is neither text nor bytes.
  #asBytesOrText(chunk, encoding) {
    if (chunk === undefined) return '';
    if (ArrayBuffer.isView(chunk)) return asBuffer(chunk);
    if (typeof chunk === 'string') {
      const from = encoding || this.defaultEncoding;
      return from === this.encoding ? chunk : Buffer.from(chunk, from);
    }
    this.life.fail(invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk));
    return null;
  }

  push(given, encoding) {
    if (given === null) return this.#end();
    let chunk = this.objectMode ? given : this.#asBytesOrText(given, encoding);
    if (chunk === null) return false;
    if (this.sizeOf(chunk) > 0) {
      if (this.ended) this.life.fail(ioError('ERR_STREAM_PUSH_AFTER_EOF'));
      if (this.ended || this.life.broken) return false;
      if (this.decoder) chunk = this.decoder.write(chunk);
    }
    this.reading = false;
    if (this.sizeOf(chunk) > 0) this.#add(chunk, false);
    this.#scheduleRefill();
    return this.#wantsMore;
  }

  unshift(given, encoding) {
    if (given === null) return this.#end();
    let chunk = this.objectMode ? given : this.#asBytesOrText(given, encoding);
    if (chunk === null) return false;
    if (this.sizeOf(chunk) === 0) return this.#wantsMore;
    if (this.endEmitted) this.life.fail(ioError('ERR_STREAM_UNSHIFT_AFTER_END_EVENT'));
    if (this.endEmitted || this.life.broken) return false;
    if (this.encoding && !this.objectMode) chunk = chunk.toString(this.encoding);
    this.#add(chunk, true);
    this.#scheduleRefill();
    return this.#wantsMore;
  }

  #add(chunk, atFront) {
    if (this.flowing && this.hasDataListener && !this.sync && this.length === 0) {
      return this.#deliver(chunk);
    }
    this.length += this.sizeOf(chunk);
    if (atFront) this.queue.unshift(chunk);
    else this.queue.push(chunk);
    if (this.needReadable) this.#scheduleAnnouncement();
  }

  #deliver(chunk) {
    this.blockedPipes?.clear();
    this.dataEmitted = true;
    this.stream.emit('data', chunk);
  }

  #end() {
    this.reading = false;
    if (this.ended) return false;
    const rest = this.decoder?.end();
    if (rest) {
      this.queue.push(rest);
      this.length += this.sizeOf(rest);
    }
    this.ended = true;
    if (this.sync) {
      this.#scheduleAnnouncement();
    } else {
      this.needReadable = false;
      this.#announced = true;
      this.#announce();
    }
    return false;
  }

  #scheduleAnnouncement() {
    this.needReadable = false;
    if (this.#announced) return;
    this.#announced = true;
    nextTick(() => this.#announce());
  }

  #announce() {
    if (!this.life.broken && (this.length > 0 || this.ended)) {
      this.stream.emit('readable');
      this.#announced = false;
    }
    if (!this.flowing && !this.ended && this.length <= this.highWaterMark) this.needReadable = true;
    this.#flow();
  }

  #flow() {
    while (this.flowing && this.stream.read() !== null);
  }

  #scheduleRefill() {
    if (this.refillScheduled || this.reading || !this.life.constructed) return;
    this.refillScheduled = true;
    nextTick(() => {
      for (let before = -1; before !== this.length && !this.reading && !this.ended; ) {
        if (this.length >= this.highWaterMark && !(this.flowing && this.length === 0)) break;
        before = this.length;
        this.stream.read(0);
      }
      this.refillScheduled = false;
    });
  }

  // How much of the buffer a read of `wanted` takes now. NaN asks for whatever there is.
  #available(wanted) {
    if (wanted <= 0 || (this.ended && this.length === 0)) return 0;
    if (this.objectMode) return 1;
    if (Number.isNaN(wanted)) {
      return this.flowing && this.length > 0 ? this.queue.first.length : this.length;
    }
    if (wanted <= this.length) return wanted;
    return this.ended ? this.length : 0;
  }

  #askSource() {
    this.reading = this.sync = true;
    if (this.length === 0) this.needReadable = true;
    try {
      this.stream._read(this.highWaterMark);
    } catch (error) {
      this.life.fail(error);
    }
    this.sync = false;
  }

  read(wanted) {
    if (wanted > this.highWaterMark) {
      if (wanted > largestRead) throw outOfRange('size', '<= 1GiB', wanted);
      this.highWaterMark = 2 ** (32 - Math.clz32(wanted - 1));
    }
    if (wanted !== 0) this.#announced = false;
    if (this.ended && this.length === 0) {
      this.#scheduleEnd();
      return null;
    }
    if (wanted === 0 && this.needReadable && !this.#wantsMore) {
      this.#scheduleAnnouncement();
      return null;
    }
    let count = this.#available(wanted);
    if (count === 0 && this.ended) return null;

    const low = this.needReadable || this.length === 0 || this.length - count < this.highWaterMark;
    if (low && !this.reading && !this.ended && !this.life.broken && this.life.constructed) {
      this.#askSource();
      if (!this.reading) count = this.#available(wanted);
    }
    return this.#take(this.length === 0 ? 0 : count, wanted);
  }

  #take(count, wanted) {
    let chunk = null;
    if (count > 0) chunk = this.objectMode ? this.queue.shift() : this.queue.take(count);
    else if (this.length <= this.highWaterMark) this.needReadable = true;
    this.length -= count;
    if (this.length === 0) {
      if (!this.ended) this.needReadable = true;
      else if (count !== wanted) this.#scheduleEnd();
    }
    if (count > 0 && !this.life.errorEmitted && !this.life.closeEmitted) this.#deliver(chunk);
    return chunk;
  }

  #scheduleEnd() {
    if (!this.endEmitted) nextTick(() => this.#emitEnd());
  }

  #emitEnd() {
    const { life, stream } = this;
    if (this.endEmitted || this.length > 0 || life.errored || life.closeEmitted) return;
    this.endEmitted = true;
    stream.emit('end');
    const writeSide = stream._writableState;
    if (stream.writable && stream.allowHalfOpen === false) {
      nextTick(() => stream.writable && stream.end());
    } else if (life.autoDestroy && (!writeSide || writeSide.finished || !writeSide.enabled)) {
      stream.destroy();
    }
  }

  resume() {
    if (this.life.destroyed) return;
    this.paused = false;
    if (this.flowing) return;
    this.flowing = !this.hasReadableListener;
    if (this.resumeScheduled) return;
    this.resumeScheduled = true;
    nextTick(() => {
      if (!this.reading) this.stream.read(0);
      this.resumeScheduled = false;
      this.stream.emit('resume');
      this.#flow();
      if (this.flowing && !this.reading) this.stream.read(0);
    });
  }

  pause() {
    if (this.life.destroyed) return;
    if (this.flowing !== false) {
      this.flowing = false;
      this.stream.emit('pause');
    }
    this.paused = true;
  }

  onDataListener() {
    this.hasDataListener = true;
    this.hasReadableListener ||= this.stream.listenerCount('readable') > 0;
    if (this.flowing !== false) this.stream.resume();
  }

  onReadableListener() {
    if (this.endEmitted || this.hasReadableListener) return;
    this.hasReadableListener = this.needReadable = true;
    this.flowing = this.#announced = false;
    if (this.length > 0) this.#scheduleAnnouncement();
    else if (!this.reading) nextTick(() => this.stream.read(0));
  }

  // The mode changes a tick later, so that a `once` listener can add itself again.
  onReadableListenerGone() {
    nextTick(() => {
      this.hasReadableListener = this.stream.listenerCount('readable') > 0;
      if (this.resumeScheduled && this.paused === false) this.flowing = true;
      else if (this.hasDataListener) this.stream.resume();
      else if (!this.hasReadableListener) this.flowing = null;
    });
  }
}

module.exports = { ReadSide };
