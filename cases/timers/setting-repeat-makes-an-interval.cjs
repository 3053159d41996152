// claim: Setting _repeat turns a timeout into an interval.
// rules: API-8
// needs: timer-objects
// tier: stable
// shape: yes

let rounds = 0;
const timer = setTimeout(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 3) clearTimeout(timer);
}, 1);
timer._repeat = 1;
