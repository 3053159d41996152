// claim: In strict mode a rejection listener does not keep the process alive.
// rules: REJ-5
// needs: process
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode
// env: NODE_OPTIONS=--unhandled-rejections=strict

process.on('unhandledRejection', () => console.log('unhandledRejection'));
Promise.reject(new Error('fatal'));
console.log('script');
