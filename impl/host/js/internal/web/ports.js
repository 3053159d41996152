// MessageChannel. bindings/ports.cpp decides when messages are delivered.

const { missingArgs, nodeError } = require('internal/errors');
const { customInspect } = require('internal/properties');
const { Queue } = require('internal/queue');
const { declareUnsupportedValues } = require('internal/unsupported');
const { TRANSFER, cloneError, cloneMessage, toTransferList } = require('internal/web/clone');
const { Event, MessageEvent } = require('internal/web/event');
const { NodeEventTarget, ON_COUNT, defineHandler, dispatch } = require('internal/web/event_target');

const native = binding('ports');

const OWN_CALL = Symbol('own call');
// The last thing that a port receives when the other one has closed.
const HANG_UP = Symbol('hang-up');

// One end of a channel. It outlives a port that is transferred.
class Mailbox extends Queue {
  peer = null;
  onChange = null;

  put(message) {
    this.push(message);
    this.onChange?.();
  }
}

let openPort;
let receiveMessageOnPort;

class MessagePort extends NodeEventTarget {
  #mailbox = null;
  #handle = null;
  #started = false;
  #closing = false;

  constructor(key) {
    if (key !== OWN_CALL)
      throw nodeError(TypeError, 'ERR_CONSTRUCT_CALL_INVALID', 'Illegal constructor');
    super();
  }

  postMessage(...args) {
    if (args.length === 0) throw missingArgs('value');
    const [value, options] = args;
    const list = toTransferList(
      options?.[Symbol.iterator] || typeof options !== 'object' ? options : options?.transfer,
      'transferList',
    );
    if (list.includes(this)) throw cloneError('Transfer list contains source port');
    const message = cloneMessage(value, list);
    if (!this.#closing) this.#mailbox.peer?.put(message);
  }

  start() {
    this.#started = true;
    this.#update(this.#mailbox?.size > 0);
  }

  // PORT-3
  close(callback) {
    if (typeof callback === 'function') this.once('close', callback);
    this.#closing = true;
    this.#handle.close(() => {
      const peer = this.#mailbox?.peer;
      this.#mailbox = null;
      if (peer) peer.peer = null;
      peer?.put(HANG_UP);
      this.dispatchEvent(new Event('close'));
    });
  }

  ref() {
    this.#handle.ref();
  }

  unref() {
    this.#handle.unref();
  }

  hasRef() {
    return this.#handle.hasRef();
  }

  // Listening for messages starts the port and keeps the loop alive.
  [ON_COUNT](type, before, after) {
    if (type !== 'message' || before > 0 === after > 0) return;
    if (after > 0) {
      this.ref();
      this.start();
    } else {
      this.#started = false;
      this.#update(false);
      this.unref();
    }
  }

  [TRANSFER]() {
    if (this.#closing) throw cloneError('MessagePort in transfer list is already detached');
    const mailbox = this.#mailbox;
    const moved = new MessagePort(OWN_CALL);
    const commit = () => {
      mailbox.onChange = null;
      this.#mailbox = null;
      this.#update(false);
      this.close();
    };
    return { moved, commit, arrive: () => moved.#open(mailbox) };
  }

  [customInspect]() {
    return `MessagePort [EventTarget] { active: ${this.#mailbox !== null}, refed: ${this.hasRef()} }`;
  }

  #open(mailbox) {
    this.#mailbox = mailbox;
    this.#handle = native.open();
    this.#handle.unref();
    this.#handle.onmessage = () => this.#deliver();
    mailbox.onChange = () => this.#update(true);
    this.#update(mailbox.size > 0);
    return this;
  }

  #update(wakes) {
    const next = this.#mailbox?.first;
    this.#handle.setBacklog(
      this.#mailbox?.size ?? 0,
      next === HANG_UP || (this.#started && next !== undefined),
    );
    if (wakes) this.#handle.wake();
  }

  #receive() {
    const message = this.#mailbox?.shift();
    this.#update(false);
    if (message === HANG_UP) this.close();
    if (message === HANG_UP || message === undefined) return undefined;
    return { data: message.data, ports: message.arrive() };
  }

  #deliver() {
    const message = this.#receive();
    if (message)
      dispatch(this, 'message', message.data, () => new MessageEvent('message', message));
  }

  static {
    openPort = (mailbox) => new MessagePort(OWN_CALL).#open(mailbox);
    receiveMessageOnPort = (port) => {
      if (!(port instanceof MessagePort)) {
        throw nodeError(
          TypeError,
          'ERR_INVALID_ARG_TYPE',
          'The "port" argument must be a MessagePort instance',
        );
      }
      const received = port.#receive();
      return received && { message: received.data };
    };
  }
}
defineHandler(MessagePort, 'message');
defineHandler(MessagePort, 'messageerror');

class MessageChannel {
  constructor() {
    const [first, second] = [new Mailbox(), new Mailbox()];
    first.peer = second;
    second.peer = first;
    this.port1 = openPort(first);
    this.port2 = openPort(second);
  }
}
declareUnsupportedValues(MessagePort, 'MessagePort', 'defaultMaxListeners');

module.exports = { MessageChannel, MessagePort, receiveMessageOnPort };
