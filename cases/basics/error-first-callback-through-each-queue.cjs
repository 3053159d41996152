// claim: A callback that is deferred with no error and a result gets both, whichever queue it takes.
// rules: API-2
// needs: next-tick, immediates
// tier: documented

const callback = (queue, next) => (error, result) => {
  console.log(`${queue}: ${error}, ${result}`);
  if (next) next();
};

const byTimer = () => setTimeout(callback('timer'), 1, undefined, 'result');
const byImmediate = () => setImmediate(callback('immediate', byTimer), undefined, 'result');
process.nextTick(callback('tick', byImmediate), undefined, 'result');
