// claim: A rejection with no reason ends the process when nobody listens.
// rules: REJ-4
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode

Promise.reject();
console.log('script');
