// claim: refresh takes its delay from _idleTimeout.
// rules: API-8
// needs: timer-objects
// tier: stable
// shape: yes

const HOUR = 60 * 60 * 1000;

const timer = setTimeout(() => console.log('fired soon'), HOUR);
timer._idleTimeout = 1;
timer.refresh();
