// claim: An async function that returns an awaited promise settles before one that returns the promise itself.
// rules: TASK-3
// tier: documented
// cites: ecma262#await
// cites: ecma262#sec-createresolvingfunctions
// cites: ecma262#sec-newpromiseresolvethenablejob
// cites: ecma262#sec-hostenqueuepromisejob

(async () => Promise.resolve())().then(() => console.log('return'));
(async () => await Promise.resolve())().then(() => console.log('return await'));
(async () => 'value')().then(() => console.log('plain value'));
