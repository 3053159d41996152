// claim: In strict mode the exception comes first, and the event follows if it was handled.
// rules: REJ-5
// needs: process
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode
// env: NODE_OPTIONS=--unhandled-rejections=strict

process.on('uncaughtException', (_, origin) => console.log(`exception from ${origin}`));
process.on('unhandledRejection', () => console.log('unhandledRejection'));
Promise.reject(new Error('lost'));
