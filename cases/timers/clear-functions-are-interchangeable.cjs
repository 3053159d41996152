// claim: clearTimeout stops an interval and clearInterval stops a timeout.
// rules: API-3
// tier: stable

clearTimeout(setInterval(() => console.log('interval'), 1));
clearInterval(setTimeout(() => console.log('timeout'), 1));
setTimeout(() => console.log('done'), 3);
