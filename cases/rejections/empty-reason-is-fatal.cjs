// claim: A rejection with no reason ends the process when nobody listens.
// rules: REJ-4
// needs: immediates, process
// tier: documented

process.on('exit', (code) => console.log(`exit ${code}`));
setImmediate(() => console.log('immediate'));
Promise.reject();
