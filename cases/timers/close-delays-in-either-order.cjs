// claim: A 2 ms and a later 1 ms timer may come in either order, but each delay keeps its own.
// rules: TIMER-1, RACE-4
// tier: stable
// events: 2 ms a | 1 ms a | 2 ms b | 1 ms b
// before: 2 ms a < 2 ms b
// before: 1 ms a < 1 ms b

setTimeout(() => console.log('2 ms a'), 2);
setTimeout(() => console.log('1 ms a'), 1);
setTimeout(() => console.log('2 ms b'), 2);
setTimeout(() => console.log('1 ms b'), 1);
