// claim: In a child, a timer of 5 ms fires before an older one of 15 ms.
// rules: none
// tier: quirk
if (!process.send) {
  require('node:child_process').fork(__filename);
} else {
  setTimeout(() => console.log('15 ms'), 15);
  setTimeout(() => console.log('5 ms'), 5);
}
