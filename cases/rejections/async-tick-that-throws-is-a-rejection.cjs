// claim: An async tick callback that throws gives an unhandled rejection, and no exception.
// rules: REJ-1
// needs: next-tick, process
// tier: documented
// cites: node:process#event-unhandledrejection

process.on('uncaughtException', (error) => console.log(`exception: ${error.message}`));
process.on('unhandledRejection', (error) => console.log(`rejection: ${error.message}`));
process.nextTick(async () => {
  throw new Error('from the tick');
});
