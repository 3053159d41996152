// claim: A throw in an ES module entry goes to uncaughtException with the origin unhandledRejection.
// rules: MOD-2
// needs: immediates, process, esm
// tier: stable

process.on('unhandledRejection', () => console.log('unhandledRejection listener'));
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
setImmediate(() => console.log('still running'));
throw new Error('from module');
