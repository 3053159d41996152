// A child's standard streams, when they are pipes.

const { spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');

const CHILDREN = {
  copies: () => process.stdin.pipe(process.stdout),
  pauses: () => process.stdin.once('data', () => setImmediate(() => process.stdin.pause())),
  unreferences: () => process.stdin.resume().unref(),
  destroys: () => process.stdin.resume().destroy(),
  resumes() {
    process.stdin.resume().pause();
    setImmediate(() => process.stdin.on('end', () => console.log('end')).resume());
  },
  logs() {
    for (const letter of 'abc') console.log(letter.repeat(1 << 20));
    setImmediate(() => fs.writeFileSync('unblocked', ''));
  },
  ends: () => process.stdout.end('last', () => console.error('ended')),
};

// The shell's `cat` stands between, so that the child has a real pipe and not a socket.
async function run(name, through = '') {
  const command = `"$0" "$1" ${name} ${through}`;
  const child = spawn('sh', ['-c', command, process.execPath, __filename]);
  child.stdin.on('error', () => {});
  if (name === 'copies' || name === 'resumes') child.stdin.end('0123456789'.repeat(100_000));
  else child.stdin.write('line\n');
  while (name === 'logs' && !fs.existsSync('unblocked'))
    await new Promise((go) => setTimeout(go, 5));
  let [output, errors] = ['', ''];
  child.stdout.on('data', (chunk) => {
    output += chunk;
  });
  child.stderr.on('data', (chunk) => {
    errors += chunk;
  });
  const [status] = await once(child, 'close');
  fs.rmSync('unblocked', { force: true });
  console.log(name, status, output.length, JSON.stringify(output.slice(-4)), errors);
}

async function main() {
  for (const name of Object.keys(CHILDREN)) await run(name);
  for (const name of ['copies', 'logs']) await run(name, '| cat');
}

(CHILDREN[process.argv[2]] ?? main)();
