// claim: The listener is given whatever was thrown, unchanged.
// rules: API-11
// needs: immediates, process
// tier: stable
// shape: yes

process.on('uncaughtException', (value, origin) => console.log(String(value), origin));
for (const value of ['text', 0, null, undefined])
  setImmediate(() => {
    throw value;
  });
