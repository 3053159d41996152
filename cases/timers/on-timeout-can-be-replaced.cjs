// claim: A timer calls whatever _onTimeout holds when it fires, and nothing if that is null.
// rules: API-8
// needs: timer-objects
// tier: stable
// shape: yes

setTimeout(() => console.log('original'), 1)._onTimeout = () => console.log('replacement');
setTimeout(() => console.log('emptied'), 1)._onTimeout = null;
setTimeout(() => console.log('last'), 1);
