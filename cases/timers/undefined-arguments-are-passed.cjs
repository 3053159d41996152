// claim: Extra arguments that are undefined reach a timer's callback like any others.
// rules: API-2
// tier: documented

function show(...args) {
  console.log(`${args.length}: ${args.map(String).join(' ')}`);
}

setTimeout(show, 1, undefined);
setTimeout(show, 1, undefined, 'b');
setTimeout(show, 1, 'a', undefined);
