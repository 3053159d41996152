// claim: In none mode a rejection gives no warning, no exception and status 0.
// rules: REJ-5
// needs: immediates, process
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode
// env: NODE_OPTIONS=--unhandled-rejections=none

process.on('warning', (warning) => console.log(warning.name));
process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
Promise.reject(new Error('lost'));
setImmediate(() => console.log('still running'));
