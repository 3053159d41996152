// claim: Setting _idleTimeout to -1 in the callback ends an interval.
// rules: API-8
// needs: timer-objects
// tier: stable
// shape: yes

const interval = setInterval(() => {
  console.log('round');
  interval._idleTimeout = -1;
}, 1);
