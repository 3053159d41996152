// claim: Callbacks called by built-in functions are not followed by a drain.
// rules: TICK-3
// tier: documented
// cites: ecma262#sec-jobs

Promise.resolve().then(() => console.log('promise'));
Array.from([1], () => console.log('mapper'));
JSON.parse('1', () => console.log('reviver'));
'x'.replace(/x/, () => console.log('replacer'));
console.log('script');
