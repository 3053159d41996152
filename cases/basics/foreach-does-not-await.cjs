// claim: forEach starts every async callback before any of them resumes.
// rules: TASK-1
// tier: documented
// cites: ecma262#sec-async-functions-abstract-operations-async-function-start
// cites: ecma262#await
// cites: ecma262#sec-hostenqueuepromisejob

['a', 'b'].forEach(async (name) => {
  console.log(`start ${name}`);
  await null;
  console.log(`resume ${name}`);
});
console.log('after forEach');
