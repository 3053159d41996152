// claim: A BigInt or a Symbol as the delay throws a TypeError and schedules nothing.
// rules: TIMER-8
// tier: stable
// shape: yes

for (const delay of [BigInt(1), Symbol('delay')]) {
  try {
    setTimeout(() => console.log('fired'), delay);
  } catch (error) {
    console.log(typeof delay, error.name);
  }
}
