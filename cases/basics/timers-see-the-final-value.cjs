// claim: Timers made in a loop all run after it, and see its last value.
// rules: TASK-1
// tier: stable

let counter = 0;
for (; counter < 3; counter++) {
  const made = counter;
  setTimeout(() => console.log(`made at ${made}, sees ${counter}`), 0);
}
