// claim: A small write to stdout calls back from a tick, ahead of promises and immediates.
// rules: NET-5
// needs: immediates, process
// tier: stable

setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.stdout.write('text\n', () => console.log('callback'));
console.log('write returned');
