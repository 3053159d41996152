// claim: An interval can be cleared through this.
// rules: API-2
// needs: timer-objects
// tier: stable
// shape: yes

let rounds = 0;
setInterval(function () {
  console.log(`round ${++rounds}`);
  if (rounds === 2) clearInterval(this);
}, 1);
