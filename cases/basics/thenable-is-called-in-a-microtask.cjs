// claim: The then method of a thenable is called from a microtask, not from resolve.
// rules: TASK-3
// tier: documented
// cites: ecma262#sec-newpromiseresolvethenablejob
// cites: ecma262#sec-createresolvingfunctions
// cites: ecma262#sec-hostenqueuepromisejob

const thenable = {
  then(resolve) {
    console.log('then called');
    resolve();
  },
};
Promise.resolve(thenable).then(() => console.log('fulfilled'));
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'));
console.log('script');
