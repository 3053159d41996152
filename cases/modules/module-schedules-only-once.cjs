// claim: A module that is required twice runs once, so its timer fires once.
// rules: MOD-1
// needs: require, fs
// tier: documented
// cites: node:modules#caching

const fs = require('fs');

fs.writeFileSync('required.cjs', "setTimeout(() => console.log('timer of the module'), 1);");
require('./required.cjs');
require('./required.cjs');
console.log('required twice');
