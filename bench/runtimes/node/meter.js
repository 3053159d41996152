// Goes ahead of each workload in this folder. The harness defines `settings`.

function cpuNs() {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
}

function report(figures) {
  console.log(`figures ${JSON.stringify(figures)}`);
  process.exit(0);
}

function check(condition, failure) {
  if (!condition) throw new Error(failure);
}

// Returns a function to call after each operation. It warms up for as long as it then measures.
function startMeter() {
  const gapsMs = [];
  const warmAt = performance.now() + settings.sample_ms;
  let begun;
  let last;
  return () => {
    const now = performance.now();
    if (now < warmAt) return;
    if (begun === undefined) begun = { at: now, cpuNs: cpuNs() };
    else gapsMs.push(now - last);
    last = now;
    // Operations that run together end together, so only whole batches are counted.
    if (now - begun.at < settings.sample_ms || gapsMs.length % settings.depth !== 0) return;
    const cpu = (cpuNs() - begun.cpuNs) / gapsMs.length;
    const time = ((now - begun.at) * 1e6) / gapsMs.length;
    if (settings.depth > 1) report({ time, cpu });
    gapsMs.sort((a, b) => a - b);
    const percentile = (share) => gapsMs[Math.floor(gapsMs.length * share)] * 1e6;
    report({ time, cpu, p50: percentile(0.5), p99: percentile(0.99) });
  };
}

async function loadEveryCore() {
  const { once } = require('node:events');
  const { Worker } = require('node:worker_threads');
  const length = require('node:os').availableParallelism();
  const workers = Array.from({ length }, () => new Worker('for (;;);', { eval: true }));
  await Promise.all(workers.map((worker) => once(worker, 'online')));
}

// Keeps `settings.depth` calls of an asynchronous function under way.
async function repeat(operation) {
  if (settings.loaded) await loadEveryCore();
  const count = startMeter();
  for (let lane = 0; lane < settings.depth; lane++) {
    (async () => {
      for (;;) {
        await operation();
        count();
      }
    })();
  }
}

// Has another process keep `settings.depth` connections busy. Each answer must end with a "$".
function serve(server, request) {
  server.listen(0, '127.0.0.1', () => {
    const words = [server.address().port, settings.depth, request].map(String);
    const options = { env: {}, stdio: 'inherit' };
    require('node:child_process')
      .spawn(settings.client, words, options)
      .on('exit', () => check(false, 'the client ended'));
  });
  let count;
  return () => {
    count ??= startMeter();
    count();
  };
}

Object.assign(globalThis, { check, cpuNs, repeat, report, serve });
