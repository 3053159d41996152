// claim: A rejection in an async timer callback is reported before the next due list.
// rules: REJ-1
// needs: process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
setTimeout(async () => {
  await null;
  throw 'async timer';
}, 1);
setTimeout(() => console.log('next list'), 2);
spin(4);
