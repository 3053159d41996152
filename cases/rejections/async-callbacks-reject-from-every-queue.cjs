// claim: Whichever queue calls an async function, its failure has the origin of a rejection.
// rules: REJ-4
// needs: next-tick, queue-microtask, immediates, process
// tier: stable

process.on('uncaughtException', (error, origin) => console.log(`${error.message}: ${origin}`));
const failing = (name) => async () => {
  await null;
  throw new Error(name);
};
setTimeout(() => {
  process.nextTick(failing('tick'));
  queueMicrotask(failing('microtask'));
  setImmediate(failing('immediate'));
  setImmediate(() => setTimeout(failing('timer'), 1));
}, 1);
