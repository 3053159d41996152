// claim: A revived timer gets its arguments again.
// rules: TIMER-13
// needs: timer-objects
// tier: stable
// shape: yes

let revived = false;
const timer = setTimeout(
  (...values) => {
    console.log(values.join(' '));
    if (!revived) Promise.resolve().then(() => timer.refresh());
    revived = true;
  },
  1,
  'a',
  'b',
);
