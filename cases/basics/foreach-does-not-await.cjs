// claim: forEach starts every async callback before any of them resumes.
// rules: TASK-1, TASK-2
// tier: documented

['a', 'b'].forEach(async (name) => {
  console.log(`start ${name}`);
  await null;
  console.log(`resume ${name}`);
});
console.log('after forEach');
