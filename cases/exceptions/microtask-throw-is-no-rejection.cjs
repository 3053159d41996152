// claim: A throw in a queueMicrotask callback has the origin uncaughtException and is no rejection.
// rules: TICK-10
// needs: queue-microtask, process
// tier: documented
// cites: node:globals#queuemicrotaskcallback

process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('uncaughtException', (_, origin) => console.log(origin));
queueMicrotask(() => {
  throw new Error('from microtask');
});
