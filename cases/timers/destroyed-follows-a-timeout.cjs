// claim: A timeout's _destroyed is false until its callback has returned, and false again once revived.
// rules: API-8
// needs: timer-objects
// tier: stable
// shape: yes

const timer = setTimeout(() => console.log(`in callback: ${timer._destroyed}`), 1);
console.log(`waiting: ${timer._destroyed}`);
setTimeout(() => {
  console.log(`fired: ${timer._destroyed}`);
  timer.refresh();
  console.log(`revived: ${timer._destroyed}`);
  clearTimeout(timer);
  console.log(`cleared: ${timer._destroyed}`);
}, 1);
