// claim: setTimeout and setInterval throw a TypeError for anything but a function.
// rules: API-1
// tier: documented
// cites: node:timers#settimeoutcallback-delay-args
// cites: node:timers#setintervalcallback-delay-args
// shape: yes

for (const schedule of [setTimeout, setInterval])
  for (const value of [undefined, null, 'console.log(1)', {}]) {
    try {
      schedule(value, 1);
      console.log('accepted');
    } catch (error) {
      console.log(error instanceof TypeError);
    }
  }
