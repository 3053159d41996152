// claim: clearImmediate ignores values that are not immediates.
// rules: API-3
// needs: immediates
// tier: quirk
// shape: yes

setImmediate(() => console.log('still runs'));
for (const value of [undefined, null, 0, 'none', {}]) clearImmediate(value);
