// claim: A callback that is deferred with no error and a result gets both, whichever queue it takes.
// rules: API-2
// needs: next-tick, immediates
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:timers#setimmediatecallback-args
// cites: node:timers#settimeoutcallback-delay-args
// shape: yes

const callback = (queue, next) => (error, result) => {
  console.log(`${queue}: ${error}, ${result}`);
  if (next) next();
};

const byTimer = () => setTimeout(callback('timer'), 1, undefined, 'result');
const byImmediate = () => setImmediate(callback('immediate', byTimer), undefined, 'result');
process.nextTick(callback('tick', byImmediate), undefined, 'result');
