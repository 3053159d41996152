// claim: An uncaught error in the entry ends the process with status 1 before any callback.
// rules: EXIT-5
// tier: documented
// cites: node:process#event-uncaughtexception

setTimeout(() => console.log('timer'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('script');
throw new Error('fatal');
