// claim: A once listener takes one of two rejections, and the other is fatal.
// rules: REJ-4
// needs: process
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode

process.once('unhandledRejection', () => console.log('unhandled'));
Promise.reject(new Error('a'));
Promise.reject(new Error('b'));
