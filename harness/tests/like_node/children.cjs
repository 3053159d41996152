// The results and errors of child_process.
const { exec, execFile, execFileSync, execSync, spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const { promisify } = require('node:util');

function show({ message, code, errno, syscall, status, signal, killed, stdout, stderr, error }) {
  const fields = { message, code, errno, syscall, status, signal, killed, stdout, stderr };
  console.log(JSON.stringify(fields), error?.message);
}

function attempt(call) {
  try {
    show({ stdout: call() });
  } catch (error) {
    show(error);
  }
}

async function main() {
  const encoding = 'utf8';
  show(spawnSync('cat', { input: 'één', encoding }));
  show(
    spawnSync('sh', ['-c', 'echo $A; pwd >&2; exit 3'], { env: { A: 'b' }, cwd: '/', encoding }),
  );
  show(spawnSync('sleep', ['60'], { timeout: 20, killSignal: 'SIGKILL' }));
  show(spawnSync('./missing'));
  show(spawnSync('true', { stdio: 'ignore' }));
  console.log(spawnSync('cat', { input: Buffer.alloc(900000) }).stdout.length);
  console.log(spawnSync('cat', ['/dev/zero'], { maxBuffer: 10 }).error.code);
  attempt(() => execSync('echo out; echo err >&2; exit 2', { encoding, stdio: 'pipe' }));
  attempt(() =>
    execFileSync(process.execPath, ['-e', 'process.stdin.pipe(process.stdout)'], {
      input: 'echo',
      encoding,
    }),
  );
  attempt(() => spawn(''));
  attempt(() => spawn('true', { stdio: 'nonsense' }));
  await promisify(exec)('echo a; echo b >&2').then(show);
  await promisify(execFile)('sh', ['-c', 'echo why >&2; exit 4']).catch(show);
  await promisify(execFile)('./missing').catch(show);
  await promisify(execFile)('sleep', ['60'], { timeout: 20 }).catch(show);
  await promisify(execFile)('sleep', ['60'], { signal: AbortSignal.timeout(20) }).catch(show);
  await promisify(execFile)('echo', ['too long'], { maxBuffer: 3 }).catch(show);
  const child = spawn('cat');
  console.log(child.kill('SIGINT'), await once(child, 'close'), child.kill());
}

main();
