// claim: An abort kills a child and emits error at once, or from a tick if it came first, and exit and close follow.
// rules: CHILD-5
// needs: abort, child-extras, child-process
// tier: stable

const childProcess = require('node:child_process');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  for (const early of [false, true]) {
    const stop = new AbortController();
    if (early) stop.abort();
    const child = childProcess.spawn('sleep', ['60'], { signal: stop.signal });
    for (const name of ['spawn', 'exit', 'close']) child.on(name, () => console.log(name));
    child.on('error', (error) => console.log('error', error.code ?? error.message));
    stop.abort();
    console.log('returned');
    await event(child, 'close');
  }
})();
