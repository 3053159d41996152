// claim: A transferred web stream that nobody reads or writes does not keep the loop alive.
// rules: LIVE-4
// needs: web-streams
// tier: quirk
// Generated from cases/tables.

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const transfer = [new ReadableStream(), new WritableStream()];
  structuredClone(transfer, { transfer });
  await event(process, 'beforeExit');
  console.log('released');
})();
