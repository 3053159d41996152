// claim: A numeric string is the same delay as its number.
// rules: TIMER-8
// tier: stable

setTimeout(() => console.log('4'), 4);
setTimeout(() => console.log('string'), '4');
setTimeout(() => console.log('hex string'), '0x4');
setTimeout(() => console.log('4 again'), 4);
const far = setTimeout(() => console.log('far string'), '36e5');
setTimeout(() => clearTimeout(far), 4);
