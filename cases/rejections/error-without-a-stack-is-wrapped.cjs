// claim: A reason that only inherits from Error, and has no stack, is wrapped for uncaughtException.
// rules: REJ-4
// needs: process
// tier: stable
// shape: yes

const reason = Object.create(Error.prototype);
process.on('uncaughtException', (error) => console.log(`code: ${error.code}`));
Promise.reject(reason);
