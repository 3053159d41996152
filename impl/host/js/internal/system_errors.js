// Errors that come from the system, in each of the shapes that Node gives them. A status is a
// negative errno. Every function here returns the error; the caller throws.

const { errorWith } = require('internal/io_errors');

const table = new Map(binding('system').errors());

const statusName = (status) => table.get(status)?.[0] ?? `Unknown system error ${status}`;
const statusText = (status) => table.get(status)?.[1] ?? `Unknown system error ${status}`;
const statuses = Object.fromEntries([...table].map(([status, [name]]) => [name, status]));

// "read ECONNRESET"
function errnoError(status, syscall, detail = '') {
  const code = statusName(status);
  return errorWith(`${syscall} ${code}${detail}`, { errno: status, code, syscall });
}

const placeText = (address, port) => (port > 0 ? ` ${address}:${port}` : ` ${address}`);

// "connect ECONNREFUSED 127.0.0.1:80"
function addressError(status, syscall, address, port) {
  const error = errnoError(status, syscall, address ? placeText(address, port) : '');
  return Object.assign(error, { address }, port && { port });
}

// "listen EADDRINUSE: address already in use :::80"
function listenError(status, address, port) {
  const code = statusName(status);
  const message = `listen ${code}: ${statusText(status)}${placeText(address, port)}`;
  return errorWith(message, {
    code,
    errno: status,
    syscall: 'listen',
    address,
    ...(port && { port }),
  });
}

// "ENOENT: no such file or directory, rename 'a' -> 'b'"
function fileError(status, syscall, path, dest) {
  const code = statusName(status);
  const paths = [path, dest].filter((one) => one !== undefined).map((one) => ` '${one}'`);
  const message = `${code}: ${statusText(status)}, ${syscall}${paths.join(' ->')}`;
  const error = errorWith(message, { errno: status, code, syscall });
  return Object.assign(error, path !== undefined && { path }, dest !== undefined && { dest });
}

module.exports = {
  addressError,
  errnoError,
  fileError,
  listenError,
  statusName,
  statusText,
  statuses,
};
