// claim: Setting _repeat to null makes the current round of an interval its last.
// rules: API-8
// needs: timer-objects
// tier: stable
// shape: yes

const interval = setInterval(() => {
  console.log('round');
  interval._repeat = null;
}, 1);
