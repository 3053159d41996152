// claim: An unhandledRejection listener gets the very object that was the reason, though it is no error.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection
// shape: yes

const reason = { status: 404 };
process.on('unhandledRejection', (given) => console.log(`same object: ${given === reason}`));
Promise.reject(reason);
