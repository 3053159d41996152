// claim: Synchronous statements run from top to bottom.
// rules: TASK-1
// tier: documented
// cites: ecma262#sec-block-runtime-semantics-evaluation

console.log('First');
console.log('Second');
console.log('Third');
