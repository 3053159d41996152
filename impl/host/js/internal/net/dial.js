// The way from socket.connect() to its `connect` event or its error.

const { invalidArgType } = require('internal/errors');
const { isIP, portOf } = require('internal/net/addresses');
const { addressError, statuses } = require('internal/system_errors');
const { validateFunction, validateString } = require('internal/validators');

const kConnected = Symbol('connected');
const kUseHandle = Symbol('use handle');

const attemptTimeoutMs = 250;

// Resolved addresses take turns by family, starting with the family of the first.
function alternateFamilies(addresses) {
  const distinct = [...new Map(addresses.map((one) => [one.address, one])).values()];
  const first = distinct.filter((one) => one.family === distinct[0].family);
  const second = distinct.filter((one) => one.family !== distinct[0].family);
  const longer = first.length >= second.length ? first : second;
  return longer.flatMap((_, index) => [first[index], second[index]]).filter(Boolean);
}

function attempt(socket, { address, family }, port, onFailure) {
  const handle = socket._handle;
  const failed = (status) => addressError(status, 'connect', address, port);
  socket.emit('connectionAttempt', address, port, family);
  if (socket._handle !== handle) return;
  const refusal = handle.connect(address, port, (status) => {
    if (socket._handle !== handle) return;
    if (status === 0) return socket[kConnected]();
    onFailure(failed(status), true);
  });
  if (refusal < 0) onFailure(failed(refusal), false);
}

function connectToOne(socket, target, port) {
  attempt(socket, target, port, (error, wasTried) => {
    socket.connecting = false;
    if (wasTried)
      socket.emit('connectionAttemptFailed', target.address, port, target.family, error);
    socket.destroy(error);
  });
}

function connectToAny(socket, targets, port, errors = []) {
  const target = targets[errors.length];
  if (!target) {
    return socket.destroy(Object.assign(new AggregateError(errors), { code: errors[0].code }));
  }
  if (errors.length > 0) socket[kUseHandle](binding('net').openTcp(false));
  const stopTimer = () => clearTimeout(timer);
  const moveOn = (event, error, ...details) => {
    stopTimer();
    socket.off('connect', stopTimer).off('close', stopTimer);
    socket.emit(event, target.address, port, target.family, ...details);
    if (socket.connecting) connectToAny(socket, targets, port, [...errors, error]);
  };
  const onTimeout = () =>
    moveOn(
      'connectionAttemptTimeout',
      addressError(statuses.ETIMEDOUT, 'connect', target.address, port),
    );
  const timer = target === targets.at(-1) ? null : setTimeout(onTimeout, attemptTimeoutMs);
  socket.prependOnceListener('connect', stopTimer).once('close', stopTimer);
  attempt(socket, target, port, (error) => moveOn('connectionAttemptFailed', error, error));
}

function lookUpAndConnect(socket, host, port, options) {
  const dns = require('dns');
  const family = { IPv4: 4, IPv6: 6 }[options.family] ?? options.family;
  const anyFamily = family !== 4 && family !== 6;
  const all = anyFamily && options.autoSelectFamily !== false;
  const hints = options.hints || (anyFamily ? dns.ADDRCONFIG : 0);
  const lookup = options.lookup ?? dns.lookup;
  validateFunction(lookup, 'options.lookup');
  lookup(host, all ? { family, hints, all } : { family, hints }, (error, found, foundFamily) => {
    const addresses = all && !error ? found : [{ address: found, family: foundFamily }];
    for (const one of addresses) {
      if (socket.connecting || !all) socket.emit('lookup', error, one.address, one.family, host);
    }
    if (!socket.connecting) return;
    if (error) return process.nextTick(() => socket.destroy(error));
    const targets = alternateFamilies(addresses);
    socket._unrefTimer();
    if (targets.length === 1) connectToOne(socket, targets[0], port);
    else connectToAny(socket, targets, port);
  });
}

function dial(socket, options) {
  if (options.path) {
    validateString(options.path, 'options.path');
    return connectToOne(socket, { address: options.path });
  }
  const host = options.host || 'localhost';
  validateString(host, 'options.host');
  if (typeof options.port !== 'number' && typeof options.port !== 'string') {
    throw invalidArgType('options.port', ['number', 'string'], options.port);
  }
  const port = portOf(options.port);
  const family = isIP(host);
  if (!family) return lookUpAndConnect(socket, host, port, options);
  process.nextTick(
    () => socket.connecting && connectToOne(socket, { address: host, family }, port),
  );
}

module.exports = { dial, kConnected, kUseHandle };
