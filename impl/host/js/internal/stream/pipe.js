// One readable.pipe(destination): it moves chunks, and pauses the source for a full destination.

const { kLife } = require('internal/stream/lifecycle');

class Pipe {
  #open = true;
  #awaitsDrain = false;
  #listeners = [];

  constructor(source, destination) {
    this.source = source;
    this.destination = destination;
  }

  #listen(emitter, event, listener, method = 'on') {
    this.#listeners.push([emitter, event, listener]);
    emitter[method](event, listener);
  }

  start(endsDestination) {
    const { source, destination } = this;
    const unpipe = () => source.unpipe(destination);
    const onEnd = endsDestination ? () => destination.end() : unpipe;
    if (source.readableEnded) process.nextTick(onEnd);
    else this.#listen(source, 'end', onEnd, 'once');
    this.#listen(source, 'data', (chunk) => this.#forward(chunk));
    this.#listen(destination, 'error', (error) => this.#onError(error), 'prependListener');
    this.#listen(destination, 'close', unpipe);
    this.#listen(destination, 'finish', unpipe);
    destination.emit('pipe', source);
    if (destination.writableNeedDrain === true) this.#block();
    else if (!source.readableFlowing) source.resume();
  }

  stop() {
    this.#open = false;
    for (const [emitter, event, listener] of this.#listeners) {
      emitter.removeListener(event, listener);
    }
    const stillFull = this.destination._writableState?.needDrain ?? true;
    const { blockedPipes, pipes } = this.source._readableState;
    const othersWait = blockedPipes.size > 0 || pipes.length > 0;
    if (this.#awaitsDrain && othersWait && stillFull) this.#unblock();
    this.destination.emit('unpipe', this.source, { hasUnpiped: true });
  }

  #forward(chunk) {
    try {
      if (this.destination.write(chunk) === false) this.#block();
    } catch (error) {
      this.destination.destroy(error);
    }
  }

  #block() {
    const { blockedPipes, pipes } = this.source._readableState;
    if (this.#open) {
      if (pipes.length === 1) blockedPipes.clear();
      blockedPipes.add(this);
      this.source.pause();
    }
    if (this.#awaitsDrain) return;
    this.#awaitsDrain = true;
    this.#listen(this.destination, 'drain', () => this.#unblock());
  }

  #unblock() {
    const side = this.source._readableState;
    side.blockedPipes.delete(this);
    if (side.hasDataListener && side.blockedPipes.size === 0) this.source.resume();
  }

  // Listening here must not swallow an error that nobody else hears.
  #onError(error) {
    const { destination } = this;
    this.source.unpipe(destination);
    if (destination.listenerCount('error') > 0) return;
    const life = destination[kLife];
    if (life && !life.errorEmitted) life.fail(error);
    else destination.emit('error', error);
  }
}

const pipeMembers = {
  pipe(destination, options) {
    const pipe = new Pipe(this, destination);
    const isStandard = destination === process.stdout || destination === process.stderr;
    this._readableState.blockedPipes ??= new Set();
    this._readableState.pipes.push(pipe);
    pipe.start(options?.end !== false && !isStandard);
    return destination;
  },
  unpipe(destination) {
    const { pipes } = this._readableState;
    const index = pipes.findIndex((pipe) => !destination || pipe.destination === destination);
    if (index === -1) return this;
    const stopped = pipes.splice(index, destination ? 1 : pipes.length);
    if (pipes.length === 0) this.pause();
    for (const pipe of stopped) pipe.stop();
    return this;
  },
};

module.exports = { pipeMembers };
