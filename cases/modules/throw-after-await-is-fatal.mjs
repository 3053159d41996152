// claim: A throw after a top-level await ends the process with status 1, although a timer waits.
// rules: MOD-2
// needs: esm
// tier: documented
// cites: node:process#event-uncaughtexception

const HOUR = 60 * 60 * 1000;

setTimeout(() => console.log('far timer'), HOUR);
await new Promise((resolve) => setTimeout(resolve, 1));
console.log('resumed');
throw new Error('fatal');
