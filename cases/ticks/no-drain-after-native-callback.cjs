// claim: Callbacks called by built-in functions are not followed by a drain.
// rules: TICK-3
// tier: documented
// cites: ecma262#sec-jobs

Promise.resolve().then(() => console.log('promise'));
[2, 1].sort((a, b) => {
  console.log('comparator');
  return a - b;
});
JSON.parse('1', () => console.log('reviver'));
'x'.replace(/x/, () => console.log('replacer'));
console.log('script');
