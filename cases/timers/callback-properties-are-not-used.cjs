// claim: A timer calls its function directly, whatever its call and apply properties hold.
// rules: API-2
// tier: stable
// shape: yes

const callback = (...values) => console.log(`called with ${values.length}`);
callback.call = () => console.log('own call');
callback.apply = () => console.log('own apply');
setTimeout(callback, 1);
setTimeout(callback, 1, 'a', 'b');
