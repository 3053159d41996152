// claim: Children of a batch that was pulled forward wait for the next turn as usual.
// rules: IMM-7
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => {
    console.log('pulled forward');
    setImmediate(() => console.log('its child'));
  });
  spin(3);
  throw new Error('from immediate');
});
