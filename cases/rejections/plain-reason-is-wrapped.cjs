// claim: A reason that is no error reaches uncaughtException wrapped in ERR_UNHANDLED_REJECTION.
// rules: REJ-4
// needs: process
// tier: stable
// shape: yes

process.on('uncaughtException', (error) => console.log(error instanceof Error, error.code));
Promise.reject('text');
Promise.reject(undefined);
Promise.reject({ message: 'no stack' });
