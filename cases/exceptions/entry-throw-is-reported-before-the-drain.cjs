// claim: A throw from the entry reaches the listener before the entry's ticks and promises run.
// rules: API-11
// needs: next-tick, process, commonjs
// tier: stable
// events: caught from entry | tick | promise
// before: caught from entry < tick
// before: caught from entry < promise

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
throw new Error('from entry');
