// claim: _idleTimeout holds the converted delay, and _repeat holds it for intervals only.
// rules: API-8
// needs: timer-objects
// tier: stable
// shape: yes

for (const timer of [
  setTimeout(() => {}, '7'),
  setTimeout(() => {}, 0),
  setTimeout(() => {}, 2.5),
  setInterval(() => {}, 9),
]) {
  console.log(`${timer._idleTimeout} ${timer._repeat}`);
  clearTimeout(timer);
}
