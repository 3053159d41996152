// http.Agent: lends sockets to requests, and keeps them between requests.

const { inherit } = require('internal/inherit');
const { refuseOptions } = require('internal/net/addresses');
const { validateOneOf } = require('internal/validators');
const EventEmitter = require('events');
const { Queue } = require('internal/queue');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');
const net = require('net');

const kWaiting = Symbol('waiting requests');

function Agent(options) {
  if (!(this instanceof Agent)) return new Agent(options);
  refuseOptions(options ?? {}, 'http.Agent', ['maxTotalSockets', 'proxyEnv']);
  EventEmitter.call(this);
  this.options = { noDelay: true, ...options };
  this.protocol = 'http:';
  this.defaultPort = this.options.defaultPort || 80;
  this.keepAlive = Boolean(this.options.keepAlive);
  this.maxSockets = this.options.maxSockets || Infinity;
  this.maxFreeSockets = this.options.maxFreeSockets || 256;
  this.scheduling = this.options.scheduling || 'lifo';
  validateOneOf(this.scheduling, 'scheduling', ['fifo', 'lifo']);
  this.sockets = { __proto__: null };
  this.freeSockets = { __proto__: null };
  this[kWaiting] = new Map();
  this.on('free', (socket, settings) => takeBack(this, socket, settings));
}

function list(table, name, socket) {
  table[name] ??= [];
  table[name].push(socket);
}

function unlist(table, name, socket) {
  const index = table[name]?.indexOf(socket) ?? -1;
  if (index !== -1) table[name].splice(index, 1);
  if (table[name]?.length === 0) delete table[name];
}

function destroyOnError() {
  this.destroy();
}

function open(agent, request, settings) {
  const name = agent.getName(settings);
  const timeout = request.timeout || agent.options.timeout;
  const socket = agent.createConnection({
    ...settings,
    timeout,
    keepAlive: false,
    path: settings.socketPath,
  });
  const forget = () => {
    for (const [event, listener] of Object.entries(listeners)) socket.off(event, listener);
    unlist(agent.sockets, name, socket);
    unlist(agent.freeSockets, name, socket);
    const next = agent[kWaiting].get(name)?.first;
    if (next) open(agent, next, settings).emit('free');
  };
  const listeners = {
    free: () => agent.emit('free', socket, settings),
    timeout: () => agent.freeSockets[name]?.includes(socket) && socket.destroy(),
    close: forget,
    agentRemove: forget,
  };
  for (const [event, listener] of Object.entries(listeners)) socket.on(event, listener);
  list(agent.sockets, name, socket);
  return socket;
}

function lend(agent, request, socket) {
  request.onSocket(socket);
  const { timeout } = request;
  if (timeout !== undefined && timeout !== (agent.options.timeout || 0)) socket.setTimeout(timeout);
}

// A socket is dropped a second before the server said that it would close it.
function keepUnused(agent, socket) {
  const hint = /^timeout=(\d+)/.exec(socket._httpMessage.res?.headers['keep-alive']);
  const allowedMs = hint ? (hint[1] - 1) * 1000 : Infinity;
  if (allowedMs <= 0) return false;
  const timeoutMs = Math.min(agent.options.timeout || 0, allowedMs);
  if (socket.timeout !== timeoutMs) socket.setTimeout(timeoutMs);
  socket._httpMessage = null;
  socket.unref().once('error', destroyOnError);
  return true;
}

function takeBack(agent, socket, settings) {
  const name = agent.getName(settings);
  const waiting = agent[kWaiting].get(name);
  if (socket.writable && waiting) {
    if (waiting.size === 1) agent[kWaiting].delete(name);
    return lend(agent, waiting.shift(), socket);
  }
  const wanted = agent.keepAlive && socket.writable && socket._httpMessage?.shouldKeepAlive;
  const hasRoom = (agent.freeSockets[name]?.length ?? 0) < agent.maxFreeSockets;
  if (!wanted || !hasRoom || !keepUnused(agent, socket)) return socket.destroy();
  unlist(agent.sockets, name, socket);
  list(agent.freeSockets, name, socket);
}

inherit(Agent, EventEmitter, {
  createConnection: (...args) => net.createConnection(...args),
  getName({ host, port, family, socketPath } = {}) {
    const extras = [family === 4 || family === 6 ? family : '', socketPath].filter(Boolean);
    return [host || 'localhost', port || '', '', ...extras].join(':');
  },
  addRequest(request, options) {
    const settings = { ...options, ...this.options };
    const name = this.getName(settings);
    const unused = this.freeSockets[name]?.filter((socket) => !socket.destroyed) ?? [];
    const socket = unused.at(this.scheduling === 'fifo' ? 0 : -1);
    if (socket) {
      unlist(this.freeSockets, name, socket);
      list(this.sockets, name, socket);
      request.reusedSocket = true;
      lend(this, request, socket.off('error', destroyOnError).ref());
    } else if ((this.sockets[name]?.length ?? 0) < this.maxSockets) {
      lend(this, request, open(this, request, settings));
    } else {
      if (!this[kWaiting].has(name)) this[kWaiting].set(name, new Queue());
      this[kWaiting].get(name).push(request);
    }
  },
  get requests() {
    return Object.fromEntries([...this[kWaiting]].map(([name, queue]) => [name, queue.toArray()]));
  },
  destroy() {
    const all = [this.freeSockets, this.sockets].flatMap((table) => Object.values(table).flat());
    for (const socket of all) socket.destroy();
  },
});
declareUnsupported(
  Agent.prototype,
  'agent',
  'createSocket keepSocketAlive removeSocket reuseSocket',
);
declareUnsupportedValues(
  Agent.prototype,
  'agent',
  'agentKeepAliveTimeoutBuffer keepAliveMsecs maxTotalSockets totalSocketCount',
);
declareUnsupportedValues(Agent, 'http.Agent', 'defaultMaxSockets');

module.exports = { Agent, globalAgent: new Agent({ keepAlive: true, timeout: 5000 }) };
