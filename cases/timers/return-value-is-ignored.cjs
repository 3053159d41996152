// claim: What a callback returns neither repeats a timeout nor stops an interval.
// rules: API-2
// tier: stable

setTimeout(() => {
  console.log('timeout');
  return true;
}, 1);
let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 3) clearInterval(interval);
  return false;
}, 1);
