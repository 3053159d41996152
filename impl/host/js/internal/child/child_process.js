// A running child. It closes once it has exited and its output pipes have closed.

const { errnoError, statusName, statuses } = require('internal/system_errors');
const EventEmitter = require('events');
const { signalName, signalNumber, spawnError } = require('internal/child/command');
const { Socket } = require('internal/net/socket');
const { declareUnsupported } = require('internal/unsupported');

// Node reports these failures to start as events, and throws the rest.
const reportedLater = ['EACCES', 'EAGAIN', 'EMFILE', 'ENFILE', 'ENOENT'];

class ChildProcess extends EventEmitter {
  connected = false;
  exitCode = null;
  signalCode = null;
  killed = false;
  #handle = binding('child').open();
  #command;
  #partsOpen = 1;

  constructor(command) {
    super();
    this.#command = command;
    this.spawnfile = command.file;
    this.spawnargs = command.args;
    this.#handle.onexit = (code, signal) => this.#onExit(code, signal);
    const { status, pid, pipes } = this.#handle.spawn(command);
    if (status < 0 && !reportedLater.includes(statusName(status))) {
      for (const handle of [...pipes, this.#handle]) handle?.close();
      throw errnoError(status, 'spawn');
    }
    process.nextTick(() => (status < 0 ? this.#onExit(status, 0) : this.emit('spawn')));
    this.pid = status < 0 ? undefined : pid;
    this.stdio = pipes.map((handle, fd) => handle && new Socket({ handle, readable: fd > 0 }));
    [this.stdin, this.stdout, this.stderr] = this.stdio;
    for (const output of this.stdio.slice(1).filter(Boolean)) {
      this.#partsOpen++;
      output.on('close', () => this.#onPartClosed());
    }
  }

  #onExit(code, signal) {
    if (signal) this.signalCode = signalName(signal);
    else this.exitCode = code;
    this.stdin?.destroy();
    this.#handle.close();
    this.#handle = null;
    if (code < 0) this.emit('error', spawnError(code, 'spawn', this.#command));
    else this.emit('exit', this.exitCode, this.signalCode);
    // Output that nobody reads would keep its pipe open for ever.
    process.nextTick(() => {
      for (const pipe of this.stdio) if (pipe?.readable) pipe.resume();
    });
    this.#onPartClosed();
  }

  #onPartClosed() {
    if (--this.#partsOpen === 0) this.emit('close', this.exitCode, this.signalCode);
  }

  kill(signal) {
    const number = signal === 0 ? 0 : signalNumber(signal);
    const status = this.#handle?.kill(number) ?? statuses.ESRCH;
    if (status === 0) this.killed = true;
    else if (status !== statuses.ESRCH) this.emit('error', errnoError(status, 'kill'));
    return status === 0;
  }

  ref() {
    this.#handle?.ref();
  }

  unref() {
    this.#handle?.unref();
  }

  [Symbol.dispose]() {
    if (!this.killed) this.kill();
  }
}
declareUnsupported(ChildProcess.prototype, 'child', 'spawn');

module.exports = { ChildProcess };
