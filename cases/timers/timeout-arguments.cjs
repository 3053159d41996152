// claim: setTimeout passes on exactly the extra arguments it was given.
// rules: API-2
// tier: documented

const show = (...values) => console.log(`${values.length}: ${values.map(String).join(' ')}`.trim());
setTimeout(show, 1);
setTimeout(show, 1, undefined);
setTimeout(show, 1, 'a', null);
setTimeout(show, 1, 1, 2, 3);
setTimeout(show, 1, 1, 2, 3, 4, 5, 6, 7);
