// claim: The statement after readFile runs before its callback.
// rules: TASK-1
// needs: fs
// tier: documented
// cites: node:fs#callback-api

const fs = require('fs');

console.log('First');
fs.readFile(__filename, () => console.log('Second'));
console.log('Third');
