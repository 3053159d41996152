// claim: In strict mode a rejection listener does not keep the process alive.
// rules: REJ-5
// needs: process
// tier: documented
// env: NODE_OPTIONS=--unhandled-rejections=strict

process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('exit', (code) => console.log(`exit ${code}`));
Promise.reject(new Error('fatal'));
