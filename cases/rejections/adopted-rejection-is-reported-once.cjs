// claim: When a promise adopts a rejected one, only the outer promise is reported.
// rules: REJ-1, TASK-3
// needs: process
// tier: stable

const inner = Promise.reject('inner');
const outer = new Promise((resolve) => resolve(inner));
process.on('unhandledRejection', (_, promise) =>
  console.log(promise === outer ? 'outer' : 'inner'),
);
