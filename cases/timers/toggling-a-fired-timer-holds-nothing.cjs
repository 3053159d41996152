// claim: unref() and then ref() on a timer that has fired leave an unreferenced interval unable to hold the process.
// rules: TIMER-15
// needs: immediates, timer-objects
// tier: stable

const HOUR = 60 * 60 * 1000;

setInterval(() => console.log('heartbeat'), HOUR).unref();
const timer = setTimeout(() => {
  setImmediate(() => {
    timer.unref().ref();
    console.log('toggled');
  });
}, 1);
