const { abortError, onAbort } = require('internal/aborting');
const { asBuffer, bytesOf, decode } = require('internal/buffer/index');
const { errorWith, ioError } = require('internal/io_errors');
const { customPromisify } = require('internal/properties');
const { validateAbortSignal, validateFunction, validateString } = require('internal/validators');
const { ChildProcess } = require('internal/child/child_process');
const {
  PIPE,
  commandOf,
  optionalArguments,
  signalName,
  spawnError,
} = require('internal/child/command');
const { declareUnsupported } = require('internal/unsupported');

const usualMaxBuffer = 1024 * 1024;

function spawn(file, ...rest) {
  const [args, options] = optionalArguments(rest);
  const command = commandOf(file, args, options);
  const { signal } = options;
  validateAbortSignal(signal, 'options.signal');
  const child = new ChildProcess(command);
  if (command.timeout > 0) {
    const timer = setTimeout(() => child.kill(command.killSignal), command.timeout);
    child.once('exit', () => clearTimeout(timer));
  }
  const abort = () => child.kill(command.killSignal) && child.emit('error', abortError(signal));
  if (signal?.aborted) process.nextTick(abort);
  else if (signal) child.once('exit', onAbort(signal, abort));
  return child;
}

// Gathers a pipe's output up to `limit` bytes. Returns a function that gives all so far.
function gather(pipe, encoding, limit, onOverflow) {
  const chunks = [];
  let size = 0;
  if (Buffer.isEncoding(encoding)) pipe?.setEncoding(encoding);
  pipe?.on('data', (chunk) => {
    const room = limit - size;
    size += Buffer.byteLength(chunk, pipe.readableEncoding);
    chunks.push(size > limit ? chunk.slice(0, room) : chunk);
    if (size > limit) onOverflow();
  });
  return () =>
    Buffer.isEncoding(encoding) || pipe?.readableEncoding ? chunks.join('') : Buffer.concat(chunks);
}

function execFile(file, ...rest) {
  const [args, options, callback] = optionalArguments(rest);
  if (callback != null) validateFunction(callback, 'callback');
  const {
    encoding = 'utf8',
    maxBuffer = usualMaxBuffer,
    timeout,
    killSignal,
    ...forSpawn
  } = options;
  const child = spawn(file, args, { ...forSpawn, stdio: 'pipe' });
  let failure = null;
  let reported = false;
  const closePipes = () => {
    child.stdout?.destroy();
    child.stderr?.destroy();
  };
  const stop = () => {
    closePipes();
    child.kill(killSignal);
  };
  const timer = timeout > 0 ? setTimeout(stop, timeout) : null;
  const outputs = ['stdout', 'stderr'].map((name) =>
    gather(child[name], encoding, maxBuffer, () => {
      failure = ioError('ERR_CHILD_PROCESS_STDIO_MAXBUFFER', name);
      stop();
    }),
  );
  const report = (code, signal) => {
    if (reported) return;
    reported = true;
    clearTimeout(timer);
    const [stdout, stderr] = outputs.map((output) => output());
    const cmd = [file, ...args].join(' ');
    if (code !== 0) {
      failure ??= errorWith(`Command failed: ${cmd}\n${stderr}`, {
        code,
        killed: child.killed,
        signal,
      });
    }
    callback?.(failure && Object.assign(failure, { cmd }), stdout, stderr);
  };
  return child.on('close', report).on('error', (error) => {
    failure = error;
    closePipes();
    report();
  });
}

const inShell = (options) => ({ ...options, shell: options?.shell || true });

function exec(command, ...rest) {
  validateString(command, 'command');
  const [options, callback] = typeof rest[0] === 'function' ? [{}, rest[0]] : rest;
  return execFile(command, inShell(options), callback);
}

for (const start of [exec, execFile]) {
  start[customPromisify] = (...args) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    promise.child = start(...args, (error, stdout, stderr) =>
      error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr }),
    );
    return promise;
  };
}

function spawnSync(file, ...rest) {
  const [args, options] = optionalArguments(rest);
  const command = commandOf(file, args, options);
  const encoding = options.encoding === 'buffer' ? undefined : options.encoding;
  const input = bytesOf(options.input || '', 'options.stdio[0]', encoding);
  if (input.length > 0) command.stdio[0] = PIPE;
  const run = binding('child').run({
    ...command,
    input,
    maxBuffer: options.maxBuffer ?? usualMaxBuffer,
  });
  const output = run.output?.map((bytes, fd) => {
    if (!bytes || command.stdio[fd] !== PIPE) return null;
    return encoding ? decode(bytes, encoding) : asBuffer(bytes);
  });
  return {
    ...(run.error && { error: spawnError(run.error, 'spawnSync', command) }),
    status: output && !run.signal ? run.code : null,
    signal: signalName(run.signal),
    output: output ?? null,
    pid: run.pid,
    stdout: output?.[1],
    stderr: output?.[2],
  };
}

function execFileSync(file, ...rest) {
  const [args, options] = optionalArguments(rest);
  const result = spawnSync(file, args, options);
  if (!options.stdio && result.stderr) process.stderr.write(result.stderr);
  if (result.error) throw Object.assign(result.error, result);
  if (result.status === 0) return result.stdout;
  const details = result.stderr?.length > 0 ? `\n${result.stderr}` : '';
  throw errorWith(`Command failed: ${[file, ...args].join(' ')}${details}`, result);
}

function execSync(command, options) {
  validateString(command, 'command');
  return execFileSync(command, inShell(options));
}

module.exports = { ChildProcess, exec, execFile, execFileSync, execSync, spawn, spawnSync };
declareUnsupported(module.exports, 'child_process', 'fork');
