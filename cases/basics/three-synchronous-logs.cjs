// claim: Synchronous statements run from top to bottom.
// rules: TASK-1
// tier: documented

console.log('First');
console.log('Second');
console.log('Third');
