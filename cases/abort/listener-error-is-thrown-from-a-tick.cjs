// claim: A throwing listener stops neither the others nor the caller; its error is raised from a tick.
// rules: ABORT-1
// needs: next-tick, process, abort
// tier: documented
// cites: node:events#eventtarget-error-handling

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', () => {
  throw new Error('from listener');
});
signal.addEventListener('abort', () => console.log('second listener'));
process.nextTick(() => console.log('earlier tick'));
controller.abort();
console.log('after abort');
