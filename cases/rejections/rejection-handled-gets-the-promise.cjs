// claim: rejectionHandled is given the promise that was reported.
// rules: REJ-3
// needs: process
// tier: documented
// cites: node:process#event-rejectionhandled
// shape: yes

const failed = Promise.reject('early');
process.on('unhandledRejection', () => {});
process.on('rejectionHandled', (...given) => console.log(given.length, given[0] === failed));
setTimeout(() => failed.catch(() => {}), 1);
