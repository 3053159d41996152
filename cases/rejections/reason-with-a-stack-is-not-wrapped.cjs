// claim: A plain object with a stack of its own reaches uncaughtException as it is.
// rules: REJ-4
// needs: process
// tier: stable
// shape: yes

const reason = { message: 'from another realm', stack: 'somewhere' };
process.on('uncaughtException', (error) => console.log(`the reason itself: ${error === reason}`));
Promise.reject(reason);
