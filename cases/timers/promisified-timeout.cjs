// claim: util.promisify of setTimeout takes the delay first and fulfils with the value.
// rules: API-6
// needs: util
// tier: stable

const { promisify } = require('util');

promisify(setTimeout)(2, 'value').then(console.log);
setTimeout(() => console.log('plain timer'), 2);
