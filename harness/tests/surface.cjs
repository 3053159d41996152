// Lists the public members of the globals, of the built-in modules and of the objects that those
// hand out. `surface.cjs` prints them as JSON, and `surface.cjs FILE` prints those of FILE's list
// that this runtime neither has nor refuses by name.

const fs = require('node:fs');
const http = require('node:http');
const net = require('node:net');

const isRefusal = (error) => error?.code === 'ERR_LOOPJS_UNSUPPORTED';
const isObject = (value) => Object(value) === value;
const listening = (server) =>
  new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(server)));
const next = (emitter, name) => require('node:events').once(emitter, name);

async function instances() {
  const server = await listening(http.createServer());
  const request = http.get({ host: '127.0.0.1', port: server.address().port });
  const [incoming, response] = await next(server, 'request');
  const stream = require('node:stream');
  return {
    agent: new http.Agent(),
    child: require('node:child_process').spawn('true'),
    dirent: fs.readdirSync(__dirname, { withFileTypes: true })[0],
    emitter: new (require('node:events'))(),
    event: new Event('name'),
    filehandle: await fs.promises.open(__filename),
    httpServer: server,
    immediate: setImmediate(() => {}),
    importMeta: (await import('data:text/javascript,export default import.meta')).default,
    incoming,
    module,
    netServer: await listening(net.createServer()),
    port: new MessageChannel().port1,
    readStream: fs.createReadStream(__filename),
    request,
    require,
    response,
    signal: new AbortController().signal,
    socket: incoming.socket,
    stats: fs.statSync(__filename),
    stdin: process.stdin,
    stdout: process.stdout,
    timeout: setTimeout(() => {}),
    transform: new stream.Transform(),
    udp: require('node:dgram').createSocket('udp4'),
    writeStream: fs.createWriteStream('written'),
  };
}

// Their keys are data, which differ between runs and builds.
const OPAQUE = new Set(
  `cache children config constructor env execArgv argv features global globalThis headers
   headersDistinct mainModule moduleLoadList options parent pathCache release versions`.split(
    /\s+/,
  ),
);

function publicNames(object) {
  const names = new Set();
  for (let one = object; one; one = Object.getPrototypeOf(one)) {
    if (one !== object && (one === Object.prototype || one === Function.prototype)) break;
    for (const name of Object.getOwnPropertyNames(one)) names.add(name);
  }
  const ofFunctions = typeof object === 'function' ? ['arguments', 'caller'] : [];
  return [...names].filter((name) => /^[a-z]/i.test(name) && !ofFunctions.includes(name));
}

function readQuietly(object, name) {
  try {
    return object[name];
  } catch {
    return undefined; // A getter that needs an instance.
  }
}

// Breadth first, so that an object with several paths is listed under its shortest.
function listMembers(roots) {
  const members = [];
  const queue = Object.entries(roots).map(([name, root]) => [[name], root]);
  const seen = new Set(Object.values(roots));
  for (const [path, object] of queue) {
    for (const name of publicNames(object)) {
      const value = readQuietly(object, name);
      // A plain function has a prototype that nothing uses.
      if (name === 'prototype' && publicNames(value ?? {}).length <= 1) continue;
      if (name === 'withoutStackTrace') continue; // Internal, despite its name.
      // An accessor may be a field elsewhere, so it is compared on the instances.
      if (path.at(-1) === 'prototype' && object.__lookupGetter__?.(name)) continue;
      members.push([...path, name]);
      if (!isObject(value) || Array.isArray(value) || seen.has(value)) continue;
      if (OPAQUE.has(name) || path.length > 2) continue;
      seen.add(value);
      queue.push([[...path, name], value]);
    }
  }
  return members;
}

// The first part of `path` that is silently absent, or undefined.
function missingPart(load, [root, ...names]) {
  try {
    let object = load(root);
    for (const [index, name] of names.entries()) {
      const isPresent = name in Object(object);
      // Reading is what makes a stand-in refuse.
      if (!isPresent || index < names.length - 1) object = object[name];
      if (!isPresent) return [root, ...names.slice(0, index + 1)].join('.');
    }
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return undefined;
}

async function main(listFile) {
  // Reading every getter causes warnings and rejections.
  process.removeAllListeners('warning').on('unhandledRejection', () => {});
  const roots = { globalThis, ...(await instances()) };
  const load = (name) => roots[name] ?? require(name);
  let found;
  if (listFile) {
    const listed = JSON.parse(fs.readFileSync(listFile, 'utf8'));
    found = [...new Set(listed.map((path) => missingPart(load, path)))].filter(Boolean);
  } else {
    // Loading `domain` changes every emitter.
    const names = require('node:module').builtinModules.filter((name) => name !== 'domain');
    const ids = names
      .filter((name) => name[0] !== '_')
      .map((name) => name.replace(/^(node:)?/, 'node:'));
    found = listMembers({ ...Object.fromEntries(ids.map((id) => [id, load(id)])), ...roots });
  }
  process.stdout.write(JSON.stringify(found), () => process.exit());
}

main(process.argv[2]).catch((error) => {
  console.error(error);
  process.exit(1);
});
