// claim: nextTick passes on exactly the extra arguments it was given.
// rules: API-2
// needs: next-tick
// tier: documented
// cites: node:process#processnexttickcallback-args
// shape: yes

const show = (...values) => console.log(`${values.length}: ${values.map(String).join(' ')}`.trim());
process.nextTick(show);
process.nextTick(show, undefined);
process.nextTick(show, 'a', null);
process.nextTick(show, 1, 2, 3);
process.nextTick(show, 1, 2, 3, 4);
process.nextTick(show, 1, 2, 3, 4, 5, 6, 7);
